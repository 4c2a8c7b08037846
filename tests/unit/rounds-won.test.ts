import assert from "node:assert/strict";
import { test } from "node:test";
import { roundsWonAfter } from "../../www/games/sokoban/rounds-won";

const runAfter = (...rounds: number[]) => rounds.reduce(roundsWonAfter, 0);

test("only rounds won in order from the first make a run", () => {
  assert.equal(runAfter(1, 2, 3, 4, 5, 6), 6);
  assert.equal(runAfter(6), 0);
  assert.equal(runAfter(1, 2, 4, 5, 6), 2);
});

test("a round won twice keeps the run, and the first round starts another", () => {
  assert.equal(runAfter(1, 2, 2, 3), 3);
  assert.equal(runAfter(1, 2, 3, 1), 1);
});
