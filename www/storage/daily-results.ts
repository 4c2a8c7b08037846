// What the player did of each day's four, and the streak that follows from it.
import { boolean, type InferOutput, number, object, optional, record, string } from "valibot";
import { addDays, daysBetween } from "../links/calendar";
import type { Entries } from "./entries";
import { type Format, mergeRecords } from "./format";

const resultSchema = object({
  score: number(),
  rank: number(),
  isAssisted: boolean(),
  /** The player's date when they got it. Results of the first release have none. */
  playedOn: optional(string()),
});
const daySchema = object({
  /** Minutes ahead of UTC where the day was first played. */
  zone: number(),
  games: record(string(), resultSchema),
});

export type DailyResult = InferOutput<typeof resultSchema>;
export type Day = InferOutput<typeof daySchema>;
/** By date. */
export type Days = Record<string, Day>;

/** Keys are months, such as `2026-12`. */
export const months: Format<Days> = {
  name: "days",
  version: 1,
  schema: record(string(), daySchema),
  merge: (here, other) => mergeRecords(here, other, mergeDays),
};

export function monthOf(date: string): string {
  return date.slice(0, 7);
}

export async function allDays(entries: Entries): Promise<Days> {
  return Object.assign({}, ...(await entries.all(months)).values());
}

function mergeDays(here: Day, other: Day): Day {
  return { ...here, games: mergeRecords(here.games, other.games, betterTry) };
}

/** An unassisted one first, then the better rank. */
function betterTry(here: DailyResult, other: DailyResult): DailyResult {
  if (here.isAssisted !== other.isAssisted) return here.isAssisted ? other : here;
  return other.rank < here.rank ? other : here;
}

/** Days in a row with at least one of the four done. Today has until midnight to join. */
export function streakOf(days: Days, today: string, zone: number): number {
  const isPast = (date: string) => date <= today;
  // After a flight west, tomorrow may truly have been played. Any other later day is ignored.
  const hasFlownWest = today in days && (days[addDays(today, 1)]?.zone ?? zone) > zone;
  let count = Number(hasFlownWest);
  let later = { date: today, zone };
  for (const date of Object.keys(days).filter(isPast).sort().reverse()) {
    const playedIn = days[date]?.zone ?? zone;
    // A flight east can shorten a day to nothing, so it excuses one. Summer time does not.
    const hasFlownEast = later.zone - playedIn > 60;
    if (daysBetween(date, later.date) > (hasFlownEast ? 2 : 1)) break;
    later = { date, zone: playedIn };
    count += 1;
  }
  return count;
}
