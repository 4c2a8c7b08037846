// What a phone holds, as a list of facts. Playing, opening a link and restoring only add to it.
import type { Page } from "@playwright/test";
import { readDatabase } from "./stored";

/** Worked out from other entries, or kept only while there is room. */
const DERIVED = /^(totals|last-page|replay)\./;

/** A game holds every shorter log too, so that going on with it loses nothing. */
function logsOf({ boardKeys, log }): string[] {
  return [...log].map((_, place) => `moves on ${boardKeys[0]}: ${log.slice(0, place + 1)}`);
}

function factsOf(key: string, value): string[] {
  switch (key.split(".")[0]) {
    case "game":
      return value.log ? logsOf(value) : [];
    case "results":
      return value.map(({ boardKey, at, score }) => `result on ${boardKey} at ${at}: ${score}`);
    case "boards":
      return Object.entries(value).flatMap(([board, notes]) =>
        Object.keys(notes).map((note) => `${note} on ${board}`),
      );
    case "days":
      return Object.keys(value).flatMap((date) =>
        Object.keys(value[date].games).map((game) => `daily ${game} of ${date}`),
      );
    default:
      return DERIVED.test(key) ? [] : [key];
  }
}

export async function holdingsOf(page: Page): Promise<string[]> {
  const entries = Object.entries<string>(await page.evaluate(readDatabase));
  return entries.flatMap(([key, text]) => factsOf(key, JSON.parse(text).value));
}
