// Which days can be played.
import { addDays } from "../../links/calendar";
import type { Day } from "../../storage/daily-results";

/** The latest date that is today anywhere. */
export function latestDate(today: string): string {
  return addDays(today, 1);
}

/** Tomorrow is today for a friend further east, or was the player's own before a flight west. */
export function isDayOpen(
  date: string,
  today: string,
  day: Day | undefined,
  hasGameUnderway: boolean,
): boolean {
  const isBegun = hasGameUnderway || Object.keys(day?.games ?? {}).length > 0;
  return date <= today || (date === latestDate(today) && (isBegun || day?.friend !== undefined));
}
