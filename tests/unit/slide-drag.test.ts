import assert from "node:assert/strict";
import { type TestContext, test } from "node:test";
import type { Point } from "../../www/board/geometry";
import { RunDrag } from "../../www/games/slide/drag";
import { Hand } from "./support/hand";

/** Drags a tile that can move down through these offsets, and tells what moved. */
function dragThrough(context: TestContext, offsets: readonly (readonly [number, number])[]) {
  const heard: string[] = [];
  const settle = (shouldMove: boolean) => heard.push(shouldMove ? "tile" : "springs back");
  const controls = {
    swipe: (direction: string) => heard.push(direction),
    grab: (from: Point) => new RunDrag({ way: "down", show() {}, settle }, from, 120),
  };
  const hand = new Hand(context, controls, { size: { width: 3, height: 3 }, largestCellPx: 120 });
  hand.land(hand.over(1, 0));
  for (const [place, [x, y]] of offsets.entries()) {
    const [lastX, lastY] = offsets[place - 1] ?? [0, 0];
    hand.wait(20);
    hand.moveBy(x - lastX, y - lastY);
  }
  hand.lift();
  return heard;
}

// biome-ignore format: one line a path
const paths = [
  ["a thumb's curve", [[7, 2], [14, 6], [20, 14], [24, 30], [26, 100]], ["tile"]],
  ["a wide curve", [[20, 4], [40, 20], [50, 45], [54, 100]], ["tile"]],
  ["a slant", [[24, 20], [48, 40], [72, 60], [96, 80], [120, 100]], ["tile"]],
  ["a flick sideways", [[20, 1], [60, 3]], ["springs back"]],
  ["a flick away from the gap", [[0, -20], [0, -60]], ["springs back"]],
  ["a clear bend", [[0, 40], [0, 80], [-25, 82], [-50, 82]], ["tile", "left"]],
] as const;

for (const [name, offsets, moved] of paths) {
  test(`${name}: ${moved.join(", ")}`, (context) => {
    assert.deepEqual(dragThrough(context, offsets), moved);
  });
}
