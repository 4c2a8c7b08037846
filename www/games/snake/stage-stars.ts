// The stars that the stages have earned.
import { presets } from "#presets/snake";
import { readOrWarn } from "../../storage/outbox";
import { type Totals, totalsOf } from "../../storage/records";

/** One count for each stage, in their order. */
export async function readStageStars(): Promise<number[]> {
  const totals = new Map(await readOrWarn((entries) => totalsOf(entries, "snake")));
  return presets.stages.map(({ mode }) => starsIn(totals.get(mode)));
}

export async function readStarCount(): Promise<number> {
  return (await readStageStars()).reduce((sum, stars) => sum + stars, 0);
}

/** A win with help sets no best, but has its star. */
function starsIn(totals: Totals | undefined): number {
  const results = [totals?.best, ...(totals?.latest ?? [])];
  return Math.max(...results.map((result) => result?.stars ?? 0));
}
