import assert from "node:assert/strict";
import { test } from "node:test";
import type { Direction } from "../../www/board/geometry";
import { aimAfter } from "../../www/games/snake/aim";

function aimHeadingRight(...swipes: Direction[]) {
  return swipes.reduce<readonly Direction[]>((aim, swipe) => aimAfter(aim, "right", swipe), []);
}

test("a later swipe corrects an earlier one", () => {
  assert.deepEqual(aimHeadingRight("up", "down"), ["down"]);
  assert.deepEqual(aimHeadingRight("up", "right"), []);
  assert.deepEqual(aimHeadingRight("up", "left", "down"), ["down"]);
});

test("a swipe backwards completes a U-turn, and is nothing by itself", () => {
  assert.deepEqual(aimHeadingRight("up", "left", "left"), ["up", "left"]);
  assert.deepEqual(aimHeadingRight("left"), []);
});

test("a snake that waits sideways at a wall can be aimed right away from it", () => {
  assert.deepEqual(aimAfter([], "up", "down", true), ["down"]);
});
