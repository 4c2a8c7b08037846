import assert from "node:assert/strict";
import { test } from "node:test";
import { begun, changed, redone, undone } from "../../www/games/sokoban/editor/history";
import { drafts } from "../../www/games/sokoban/editor/store";
import { paintingFrom } from "../../www/games/sokoban/editor/stroke";

const version = (rows) => ({ rows, solution: "" });
const drawn = (...all) =>
  all.reduce((draft, rows) => changed(draft, version(rows)), begun(version("")));

test("undo and redo walk through a draft's versions", () => {
  const draft = drawn("#", "##");
  assert.equal(undone(undone(undone(draft))).present.rows, "");
  assert.deepEqual(redone(undone(draft)), draft);
  assert.deepEqual(changed(undone(draft), version("#$")).future, []);
});

test("a very large draft keeps a short history", () => {
  const draft = drawn(...Array.from({ length: 20 }, (_, step) => "#".repeat(65_000 + step)));
  assert.equal(draft.past.length, 3);
});

test("of two tabs' edits the later stands, and Undo reaches what the other had", () => {
  const [here, other] = [
    { ...drawn("#", "#$"), updated: 1 },
    { ...drawn("#", "#."), updated: 2 },
  ];
  const merged = drafts.update(here, other);
  assert.equal(merged.present.rows, "#.");
  assert.equal(merged.past[0].rows, "#$");
  assert.deepEqual(drafts.update(merged, here), merged);
});

test("a fast stroke skips no cell", () => {
  const painted = [];
  const finish = (cells) => painted.push(...cells.map(({ x }) => x));
  const stroke = paintingFrom({ x: 0.5, y: 1.5 }, { preview() {}, cancel() {}, finish });
  stroke.end({ point: { x: 4.5, y: 1.5 } });
  assert.deepEqual(painted, [0, 1, 2, 3, 4]);
});
