// Merges entries from elsewhere into what is stored: a backup's, or an older release's.
import { codeOf } from "../../errors";
import { allResults, forgetOldReplays, setResults } from "../all-results";
import { boards } from "../boards";
import { months } from "../daily-results";
import type { Entries } from "../entries";
import { type Format, hashOf, unwrap } from "../format";
import { races } from "../races";
import { gameOf, lastPages, pages, type Result, replaces, replays, totals } from "../records";
import { mergeSlot, type Slot, slots } from "../saves";
import { type Converted, oldFormats } from "./first-release";

/** These follow from other entries, and are worked out afresh. */
export const DERIVED = new RegExp(`^(${totals.name}|${lastPages.name})\\.`);
const ASIDE = /^aside\.(.+)\.[^.]+$/;
const ENTRIES_A_BREATH = 2000;

export interface Tally {
  /** How many things of each format were new, and how many were here already. */
  readonly added: Record<string, number>;
  readonly known: Record<string, number>;
  /** Entries that cannot be merged, where what is here was kept. */
  readonly conflicts: Record<string, string>;
  /** The keys of entries that are damaged or from a newer release. */
  readonly unreadable: string[];
}

/** The formats are those that the games add. The cost is linear in the entries. */
export async function mergeEntries(
  entries: Entries,
  texts: Readonly<Record<string, string>>,
  gameFormats: readonly Format<unknown>[],
  onProgress?: (fraction: number) => void,
): Promise<Tally> {
  const formats = [
    slots,
    pages,
    replays,
    races,
    months,
    boards,
    ...gameFormats,
  ] as Format<unknown>[];
  const merger = new Merger(entries);
  const all = Object.entries(texts).filter(([key]) => !DERIVED.test(key));
  for (const [place, [key, text]] of all.entries()) {
    // What was once set aside is taken back if it can now be read.
    const found = readEntry(ASIDE.exec(key)?.[1] ?? key, text, formats);
    const isMerged = found !== undefined && (await merger.add(found, text));
    if (!isMerged) merger.tally.unreadable.push(key);
    if ((place + 1) % ENTRIES_A_BREATH > 0) continue;
    onProgress?.(place / all.length);
    await entries.breathe();
  }
  await merger.finish();
  return merger.tally;
}

/** Keeps entries that cannot be read, unchanged, for a release that can. */
export async function keepUnreadable(
  entries: Entries,
  texts: Readonly<Record<string, string>>,
  keys: readonly string[],
): Promise<void> {
  for (const key of keys) {
    const text = texts[key] ?? "";
    if ((await entries.text(key)) === text) continue;
    entries.setText(ASIDE.test(key) ? key : `aside.${key}.${hashOf(text).toString(36)}`, text);
  }
}

function readEntry(fullKey: string, text: string, formats: Format<unknown>[]) {
  const name = fullKey.slice(0, fullKey.indexOf("."));
  const old = oldFormats.find((candidate) => candidate.name === name);
  const format = old ?? formats.find((candidate) => candidate.name === name);
  const reading = format && unwrap(format, text);
  if (!format || !reading || "fault" in reading) return undefined;
  const key = fullKey.slice(name.length + 1);
  return old?.convert(key, reading.value) ?? { format, key, value: reading.value };
}

class Merger {
  readonly tally: Tally = { added: {}, known: {}, conflicts: {}, unreadable: [] };
  /** Results, days and boards share entries, so each entry is gathered and then merged once. */
  readonly #results = new Map<string, Result[][]>();
  readonly #shared = new Map<string, Converted & { readonly value: Record<string, unknown> }>();

  constructor(private readonly entries: Entries) {}

  /** Returns false if the entry here is from a newer release, and so must be left alone. */
  async add(found: Converted, text: string): Promise<boolean> {
    try {
      if (found.format === slots) {
        this.#count(slots, await mergeSlot(this.entries, found.key, found.value as Slot, "here"));
      } else if (found.format === pages) {
        const gathered = this.#results.get(gameOf(found.key)) ?? [];
        gathered.push(found.value as Result[]);
        this.#results.set(gameOf(found.key), gathered);
      } else if (found.format === months || found.format === boards) {
        await this.#gather(found);
      } else {
        await this.#mergeWhole(found, text);
      }
      return true;
    } catch (error) {
      if (codeOf(error) !== "newer-entry") throw error;
      return false;
    }
  }

  async finish(): Promise<void> {
    for (const { format, key, value } of this.#shared.values()) {
      await this.entries.set(format, key, value);
    }
    for (const [game, added] of this.#results) {
      await this.#mergeResults(game, added.flat());
      await forgetOldReplays(this.entries, game);
    }
  }

  #count(format: Format<unknown>, isNew: boolean): void {
    const counts = isNew ? this.tally.added : this.tally.known;
    counts[format.name] = (counts[format.name] ?? 0) + 1;
  }

  async #gather({ format, key, value }: Converted): Promise<void> {
    const fullKey = `${format.name}.${key}`;
    let gathered = this.#shared.get(fullKey);
    if (!gathered) {
      gathered = { format, key, value: { ...((await this.entries.get(format, key)) as object) } };
      // This refuses now, and not at the end, if the entry is a newer release's.
      await this.entries.set(format, key, gathered.value);
      this.#shared.set(fullKey, gathered);
    }
    for (const [name, added] of Object.entries(value as object)) {
      const here = gathered.value[name];
      const merged = format.merge?.({ [name]: here }, { [name]: added });
      Object.assign(gathered.value, merged);
      this.#count(format, JSON.stringify(here) !== JSON.stringify(gathered.value[name]));
    }
  }

  async #mergeWhole({ format, key, value }: Converted, text: string): Promise<void> {
    const fullKey = `${format.name}.${key}`;
    const before = await this.entries.text(fullKey);
    if (before !== text) await this.entries.merge(format, key, value);
    const isChanged = before !== (await this.entries.text(fullKey));
    if (!isChanged && before !== text && !format.merge) this.tally.conflicts[fullKey] = text;
    else this.#count(format, isChanged);
  }

  async #mergeResults(game: string, added: Result[]): Promise<void> {
    const byKey = new Map((await allResults(this.entries, game)).map((one) => [one.key, one]));
    let isChanged = false;
    for (const result of added) {
      const here = byKey.get(result.key);
      const isRemoval = result.isRemoved === true && result.at === here?.at && !here.isRemoved;
      const isNew = !here || replaces(result, here);
      if (isNew || isRemoval) byKey.set(result.key, result);
      if (!result.isRemoved) this.#count(pages, isNew);
      isChanged ||= isNew || isRemoval;
    }
    if (isChanged) await setResults(this.entries, game, [...byKey.values()]);
  }
}
