import assert from "node:assert/strict";
import { test } from "node:test";
import init from "fairsquare";
import * as engine from "#full";
import { replayAddressOf } from "../../www/play/replay-address";

await init();

for (const id of [
  "slide?board=1,2,3/4,0,6/7,5,8&message=SGVsbG8&picture=castle",
  "slide?size=4x4&relay=1&seed=7",
  "sokoban?level=3",
  "sokoban?grade=easy&seed=5",
  "sokoban?round=2&seed=5",
  "mines?seed=7",
  "snake?seed=7",
]) {
  test(`a replay of ${id} reaches the same position, with no message`, () => {
    const game = new engine.Game(id);
    game.click(1, 2);
    for (const way of ["up", "left", "down"]) game.swipe(way);
    const replayed = engine.readReplay(replayAddressOf(engine, game));
    assert.equal(replayed.text(), game.text());
    assert.doesNotMatch(replayed.id(), /message=/);
  });
}
