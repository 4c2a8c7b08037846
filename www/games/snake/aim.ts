// The turns that are chosen during a countdown. They can be corrected until it ends.
import { type Direction, offsets } from "../../board/geometry";

/**
 * A swipe replaces the last, unless it points backwards: then it completes a U-turn. A snake
 * that waits at a wall by its side has that way open already.
 */
export function aimAfter(
  aim: readonly Direction[],
  heading: Direction,
  swipe: Direction,
  isSideways = false,
): readonly Direction[] {
  if (swipe === heading) return [];
  const [ahead, wanted] = [offsets[heading], offsets[swipe]];
  if (isSideways || wanted.x !== -ahead.x || wanted.y !== -ahead.y) return [swipe];
  const [turn] = aim;
  return turn ? [turn, swipe] : [];
}
