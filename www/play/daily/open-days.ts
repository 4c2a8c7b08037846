// Which days can be played.
import { addDays } from "../../links/calendar";

/** The latest date that is today anywhere. */
export function latestDate(today: string): string {
  return addDays(today, 1);
}

/** Tomorrow is today for a friend further east, or was the player's own before a flight west. */
export function isDayOpen(date: string, today: string, hasAnyoneBegun: boolean): boolean {
  return date <= today || (date === latestDate(today) && hasAnyoneBegun);
}
