// Days are calendar dates where the player is, written `2026-12-25`. All arithmetic is on
// the dates themselves, so a day of 23 or 25 hours is still one day.

const DAY_MS = 86_400_000;

export function today(): string {
  return dateAt(Date.now());
}

export function dateAt(time: number): string {
  const moment = new Date(time);
  const asIfUtc = Date.UTC(moment.getFullYear(), moment.getMonth(), moment.getDate());
  return new Date(asIfUtc).toISOString().slice(0, 10);
}

/** By the clock on the wall, so summer time is allowed for. */
export function msUntilTomorrow(now = Date.now()): number {
  return new Date(now).setHours(24, 0, 0, 0) - now;
}

export function addDays(date: string, days: number): string {
  return new Date(Date.parse(date) + days * DAY_MS).toISOString().slice(0, 10);
}

export function daysBetween(earlier: string, later: string): number {
  return (Date.parse(later) - Date.parse(earlier)) / DAY_MS;
}

/** The date is in the address, so midnight changes nothing for a game in progress. */
export function dailyAddress(date: string, name: string): string {
  return `daily/${date}/${name}`;
}

export function dailyDateOf(address: string): string | undefined {
  return asDate(/^daily\/([\d-]+)\/\w+$/.exec(address)?.[1]);
}

export function asDate(text = ""): string | undefined {
  // The parser would take 30 February for 2 March.
  return text.length === 10 && new Date(text).toJSON()?.startsWith(text) ? text : undefined;
}

/** Minutes ahead of UTC. */
export function currentZone(): number {
  return -new Date().getTimezoneOffset();
}

export function dayAddress(date: string): string {
  return date === today() ? "daily" : `daily/${date}`;
}

export function finishAddress(date: string): string {
  return `finished/${date}`;
}
