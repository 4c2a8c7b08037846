// The addresses of a day, and the results that a link to it can carry. They hold no board.
import { codedError } from "../errors";
import { asDate, today } from "./calendar";

export interface SharedResult {
  readonly score: number;
  readonly isAssisted: boolean;
  readonly isTime?: boolean;
  readonly stars?: number;
  readonly tries?: number;
}

export type SharedResults = Partial<Record<string, SharedResult>>;

/** Links keep this order for good. */
const ORDER = ["mines", "sokoban", "slide", "snake"];
const NOT_DONE = "x";
const RESULT = /^([tp])(\d{1,10})s([0-3])n([1-9]\d{0,5})(h?)$/;

export function dayAddress(date: string): string {
  return date === today() ? "daily" : `daily/${date}`;
}

export function finishAddress(date: string): string {
  return `finished/${date}`;
}

export function sharedDayAddress(date: string, results: SharedResults): string {
  return `daily/${date}/shared/${writeResults(results)}`;
}

/** No date means today, whichever that is. */
export function readDayAddress(address: string): { date?: string; shared?: string } {
  if (address === "daily") return {};
  const [, text, shared] = /^\w+\/([^/]*)(?:\/shared\/(.*))?$/.exec(address) ?? [];
  const date = asDate(text);
  if (!date || (shared !== undefined && !readResults(shared))) throw codedError("damaged-day");
  return { date, shared };
}

export function writeResults(results: SharedResults): string {
  const write = ({ isTime, score, stars = 0, tries = 1, isAssisted }: SharedResult) =>
    `${isTime ? "t" : "p"}${Math.round(score)}s${stars}n${tries}${isAssisted ? "h" : ""}`;
  return ORDER.map((game) => results[game])
    .map((result) => (result ? write(result) : NOT_DONE))
    .join("-");
}

export function readResults(text: string): SharedResults | undefined {
  const parts = text.split("-");
  if (parts.length !== ORDER.length) return undefined;
  const results: SharedResults = {};
  for (const [place, game] of ORDER.entries()) {
    if (parts[place] === NOT_DONE) continue;
    const [, kind, score, stars, tries, help] = RESULT.exec(parts[place] ?? "") ?? [];
    if (!kind) return undefined;
    results[game] = {
      score: Number(score),
      isAssisted: help === "h",
      isTime: kind === "t",
      stars: Number(stars),
      tries: Number(tries),
    };
  }
  return results;
}
