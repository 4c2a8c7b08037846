// Reads swipes from a finger's path, in directions as shown on the screen.
import { type Direction, directionOf, type Point, type Size } from "../board/geometry";

const SWIPE_PX = 18;
/** A change of direction must be this clear, or a slanted stroke would zigzag. */
const TURN_CLARITY = 1.5;
/** Phones take a swipe that starts this near an edge for Back, Home or their notifications. */
const EDGE_PX = 32;
const INWARD_PX = 8;

/** However long, a straight stroke is one swipe; each bend in it is another. */
export class SwipeReader {
  /** @param anchor Where the next swipe is measured from. */
  constructor(
    private anchor: Point,
    private last?: Direction,
  ) {}

  /** Gives the swipe that reaching this point completes, if any. */
  read(point: Point): Direction | undefined {
    const direction = directionOf(this.anchor, point);
    const across = Math.abs(point.x - this.anchor.x);
    const down = Math.abs(point.y - this.anchor.y);
    const [along, aside] = [Math.max(across, down), Math.min(across, down)];
    if (direction !== this.last && along < SWIPE_PX) return undefined;
    this.anchor = point;
    if (direction === this.last || (this.last && along < aside * TURN_CLARITY)) return undefined;
    this.last = direction;
    return direction;
  }
}

/** Whether the system may yet claim a stroke that has come from `start` to `point`. */
export function comesFromEdge(start: Point, point: Point, screen: Size): boolean {
  const comesIn = (from: number, to: number, length: number) =>
    (from < EDGE_PX && to - from > INWARD_PX) || (from > length - EDGE_PX && from - to > INWARD_PX);
  return comesIn(start.x, point.x, screen.width) || comesIn(start.y, point.y, screen.height);
}
