// Animation goes by elapsed time, never by frame count.
import { prefersStillness } from "../ui/theme";
import { clamp } from "./geometry";

/** From 0 to 1 over the duration. Always 1 for a player who prefers reduced motion. */
export function progressAt(now: number, startedAt: number, durationMs: number): number {
  return prefersStillness() ? 1 : clamp((now - startedAt) / durationMs, 0, 1);
}

export function easeOut(fraction: number): number {
  return 1 - (1 - fraction) ** 3;
}
