// Words and a mark for a move that the engine has refused.
import type { Direction, Point } from "../../board/geometry";
import { BOX, type Cells, FLOOR, moved } from "./cells";

export interface Refusal {
  readonly reason:
    | "wallAhead"
    | "boxAhead"
    | "noRoomBehind"
    | "cannotGoThere"
    | "cannotPush"
    | "cannotWalk";
  /** What is in the way. */
  readonly obstacle?: Point;
}

/** For a box that would not go this way. */
export function refusedPush(cells: Cells, box: Point, way: Direction): Refusal {
  const [ahead, behind] = [moved(box, way), moved(box, way, -1)];
  if (!(cells.at(ahead) & FLOOR)) return { reason: "wallAhead", obstacle: ahead };
  if (cells.at(ahead) & BOX) return { reason: "boxAhead", obstacle: ahead };
  const isTaken = !(cells.at(behind) & FLOOR) || cells.at(behind) & BOX;
  return isTaken ? { reason: "noRoomBehind", obstacle: behind } : { reason: "cannotGoThere" };
}
