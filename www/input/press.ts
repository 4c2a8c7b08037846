// What a finger that stays in one place means.
import { distance, type Point } from "../board/geometry";

const ALWAYS_A_TAP_MS = 200;
/** A lift this shortly before the hold time was as likely meant as a hold. */
const UNSURE_MS = 150;
/** A fingertip rolls this far as it lands. */
const ROLL_PX = 3;
const DRIFT_PX = 1;
/** The part of the hold time for which the finger must have stopped moving away. */
const STILL_PART = 0.7;

export interface Sample {
  readonly point: Point;
  readonly time: number;
}

export function kindOfPress(durationMs: number, holdMs: number): "tap" | "almostHold" | "hold" {
  if (durationMs >= holdMs) return "hold";
  return durationMs < Math.max(ALWAYS_A_TAP_MS, holdMs - UNSURE_MS) ? "tap" : "almostHold";
}

/** Whether the finger is still creeping away from where it landed, as a slow pan begins. */
export function isDrifting(path: readonly Sample[], now: number, holdMs: number): boolean {
  const [first] = path;
  if (!first) return false;
  const reach = (sample = first) => distance(first.point, sample.point);
  const earlier = path.filter(({ time }) => time <= now - holdMs * STILL_PART);
  const latest = reach(path.at(-1));
  // Measured from the furthest that it had been, so that a tremor is no drift.
  return latest >= ROLL_PX && latest - Math.max(0, ...earlier.map(reach)) >= DRIFT_PX;
}
