// What the player did of each day's four, and the streak that follows from it.
import { boolean, type InferOutput, number, object, record, string } from "valibot";
import { daysBetween, today } from "../links/calendar";
import { rankOf } from "./rank";
import { Store } from "./store";

const resultSchema = object({ score: number(), isAssisted: boolean() });
const daySchema = object({
  /** Minutes ahead of UTC where the day was first played. */
  zone: number(),
  games: record(string(), resultSchema),
});

export type DailyResult = InferOutput<typeof resultSchema>;
type Day = InferOutput<typeof daySchema>;

/** Keys are dates. */
export const days = new Store<Day>({
  name: "daily",
  schema: daySchema,
  merge: mergeDays,
});

export function dailyResultsOf(date: string): Partial<Record<string, DailyResult>> {
  return days.get(date)?.games ?? {};
}

export function addDailyResult(date: string, name: string, result: DailyResult): void {
  const added = { zone: currentZone(), games: { [name]: result } };
  days.set(date, mergeDays(days.get(date) ?? added, added));
}

/** Keeps the better try at each game: an unassisted one first, then the better score. */
function mergeDays(here: Day, added: Day): Day {
  const games = { ...here.games };
  for (const [name, result] of Object.entries(added.games)) {
    const old = games[name] ?? result;
    const isSameKind = old.isAssisted === result.isAssisted;
    const isBetter = isSameKind
      ? rankOf(name, result.score) < rankOf(name, old.score)
      : old.isAssisted;
    games[name] = isBetter ? result : old;
  }
  return { ...here, games };
}

/** Days in a row with at least one of the four done. Today has until midnight to join. */
export function streak(): number {
  let later = { date: today(), zone: currentZone() };
  let count = 0;
  for (const date of days.keys().sort().reverse()) {
    const day = days.get(date);
    // No time zone is this far ahead, so the day came from a link or a wrong clock.
    const isInTheFuture = daysBetween(today(), date) > 2;
    if (!day || isInTheFuture) continue;
    // A flight east can shorten a day to nothing, so it excuses one. Summer time does not.
    const hasFlownEast = later.zone - day.zone > 60;
    if (!(daysBetween(date, later.date) <= (hasFlownEast ? 2 : 1))) break;
    later = { date, zone: day.zone };
    count += 1;
  }
  return count;
}

function currentZone(): number {
  return -new Date().getTimezoneOffset();
}
