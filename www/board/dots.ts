// A way across the board, as dots.
import type { Frame } from "./frame";
import type { Point } from "./geometry";
import { fillCircle, type Painter } from "./shapes";

const MOST_DOTS = 14;

/** Dots shrink with distance, which shows their order where the way doubles back. */
export function paintDots(frame: Frame, path: readonly Point[]): void {
  for (const [place, { x, y }] of path.slice(0, MOST_DOTS).entries()) {
    const paint: Painter = (pen) => {
      fillCircle(pen, "#15171e", 50, 50, 22 - place);
      fillCircle(pen, "#ffe27a", 50, 50, 18 - place);
    };
    frame.stamp(`dot ${place}`, x, y, paint);
  }
}
