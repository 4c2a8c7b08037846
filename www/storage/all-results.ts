// Work on all of a game's results at once, which play itself never does.
import type { Entries } from "./entries";
import type { Format } from "./format";
import {
  counting,
  groupOf,
  lastPages,
  PAGE_LENGTH,
  pageKey,
  pages,
  type Result,
  type Totals,
  totals,
} from "./records";

/** Every result of a game, the oldest first, removed ones included. */
export async function allResults(entries: Entries, game: string): Promise<Result[]> {
  return [...(await entries.all(pages, `${game}.`)).values()].flat();
}

/** Replaces a game's results, and works its totals out afresh. */
export async function setResults(entries: Entries, game: string, results: Result[]): Promise<void> {
  for (const format of [pages, totals] as Format<unknown>[]) {
    for (const key of (await entries.all(format, `${game}.`)).keys()) entries.remove(format, key);
  }
  const ordered = results.toSorted((first, second) => first.at - second.at);
  for (let page = 0; page * PAGE_LENGTH < ordered.length; page++) {
    const start = page * PAGE_LENGTH;
    await entries.set(pages, pageKey(game, page), ordered.slice(start, start + PAGE_LENGTH));
    await entries.set(lastPages, game, page);
  }
  const byGroup = new Map<string, Totals>();
  for (const result of ordered.filter(({ isRemoved }) => !isRemoved)) {
    byGroup.set(groupOf(result), counting(byGroup.get(groupOf(result)), result));
  }
  for (const [group, ofGroup] of byGroup) await entries.set(totals, `${game}.${group}`, ofGroup);
}
