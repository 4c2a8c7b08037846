// What the player did of each day's four.
import {
  array,
  boolean,
  type InferOutput,
  number,
  object,
  optional,
  record,
  string,
} from "valibot";
import type { Entries } from "./entries";
import { type Format, mergeRecords } from "./format";

const resultSchema = object({
  score: number(),
  rank: number(),
  isAssisted: boolean(),
  /** Results of the first release have none of the rest. */
  at: optional(number()),
  slot: optional(string()),
  stars: optional(number()),
  tries: optional(number()),
  /** The score is in milliseconds. */
  isTime: optional(boolean()),
  /** It was caught up after its day, so it counts toward no streak. */
  isLate: optional(boolean()),
});
const daySchema = object({
  /** Minutes ahead of UTC where the day's first game was done. */
  zone: number(),
  games: record(string(), resultSchema),
  /** By game, a mark for each try that was lost or given up. */
  failures: optional(record(string(), array(string()))),
  /** A friend's results, as their link spelt them. */
  friend: optional(string()),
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

export async function dayOf(entries: Entries, date: string): Promise<Day | undefined> {
  return (await entries.get(months, monthOf(date)))?.[date];
}

/** A game's first win stands, whatever the clock says of a later one. */
export async function addWin(
  entries: Entries,
  [date, zone, game, result]: [date: string, zone: number, game: string, DailyResult],
): Promise<void> {
  const day = await dayOf(entries, date);
  if (day?.games[game]) return;
  // A game that was given up, taken back and won is one try.
  const failures = day?.failures?.[game]?.filter((mark) => mark !== result.slot) ?? [];
  const games = { [game]: { ...result, tries: failures.length + 1 } };
  await entries.merge(months, monthOf(date), { [date]: { zone, games } });
}

function mergeDays(here: Day, other: Day): Day {
  const union = (first: string[], second: string[]) => [...new Set([...first, ...second])];
  const failures = here.failures ?? other.failures;
  return {
    zone: (Object.keys(here.games).length > 0 ? here : other).zone,
    games: mergeRecords(here.games, other.games, firstWin),
    failures: failures && mergeRecords(failures, other.failures ?? {}, union),
    friend: other.friend ?? here.friend,
  };
}

/** Of two devices' wins. The first release kept no time, and let the better one stand. */
function firstWin(here: DailyResult, other: DailyResult): DailyResult {
  const order = ({ isLate, at = 0, isAssisted, rank }: DailyResult) =>
    [isLate === true, at, isAssisted, rank].map(Number);
  const differences = order(other).map((value, place) => value - (order(here)[place] ?? 0));
  return (differences.find(Boolean) ?? 0) < 0 ? other : here;
}
