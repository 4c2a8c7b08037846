import assert from "node:assert/strict";
import { test } from "node:test";
import { againstBestKnown } from "../../www/games/sokoban/best-known";
import { words } from "../../www/games/sokoban/text/en";
import { t } from "../../www/text";

Object.assign(t, words);

const warehouse = { mode: "campaign", par: undefined, toBeat: 150 };

test("a win is told apart as beating, matching or missing the best known", () => {
  const text = "Best known: 150 pushes";
  const title = "You beat the best known solution!";
  assert.deepEqual(againstBestKnown(warehouse, 148), { title, text });
  assert.deepEqual(againstBestKnown(warehouse, 150), {
    text: "You matched the best known solution.",
  });
  assert.deepEqual(againstBestKnown(warehouse, 152), { text });
});

test("neither a par nor a pack's mark is called the best known", () => {
  assert.deepEqual(againstBestKnown({ ...warehouse, par: 150 }, 150), {});
  assert.deepEqual(againstBestKnown({ ...warehouse, mode: "custom" }, 148), {});
});
