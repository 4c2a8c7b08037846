// What lies over the cells: a hint, the odds, or the verdict on a loss.
import type { MinesAdvice, MinesVerdict } from "#full";
import { clamp } from "../../board/geometry";

export interface Marks {
  advice?: MinesAdvice;
  verdict?: MinesVerdict;
  odds?: Float64Array;
}

/** Only a certainty reads as 0 or 100. */
export function percentOf(chance: number): number {
  return Number.isInteger(chance) ? chance * 100 : clamp(Math.round(chance * 100), 1, 99);
}

/** Whether a hint is to set or lift a flag, and not to dig. */
export function isAboutFlag({ reason }: MinesAdvice): boolean {
  return reason.endsWith("-mine") || reason.endsWith("-flag");
}
