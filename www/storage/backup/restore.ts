// Adds entries from elsewhere to what is stored: a backup's, or an older release's.
import { codeOf } from "../../errors";
import { allResults, setResults } from "../all-results";
import type { Entries } from "../entries";
import { hashOf, unwrap } from "../format";
import { type Kind, placeCopy } from "../merging";
import { DERIVED, gameOf, mergeResults, pages, type Result } from "../records";
import { type Copy, oldFormats } from "./first-release";

const ASIDE = /^aside\.(.+)\.[^.]+$/;
const ENTRIES_BETWEEN_YIELDS = 2000;

/** What became of a thing in a backup. It was `removed` if the player had removed it here. */
export type Outcome = "added" | "updated" | "known" | "removed";

export interface Report {
  /** How many things had each outcome, by the name of their kind. */
  readonly counts: Record<Outcome, Record<string, number>>;
  /** The keys of entries that are damaged or from a newer release. */
  readonly unreadable: string[];
}

/** The cost is linear in the entries. */
export async function restoreEntries(
  entries: Entries,
  texts: Readonly<Record<string, string>>,
  kinds: readonly Kind<unknown>[],
  onProgress?: (fraction: number) => void,
): Promise<Report> {
  const restore = new Restore(entries);
  // A part goes where its whole has gone, so it comes after it.
  const isPart = (key: string) => kinds.some(({ name, partOf }) => partOf && name === nameIn(key));
  const keys = Object.keys(texts).filter((key) => !DERIVED.test(key));
  const ordered = [...keys.filter((key) => !isPart(key)), ...keys.filter(isPart)];
  for (const [place, key] of ordered.entries()) {
    // What was once set aside is taken back if it can now be read.
    const copy = readCopy(ASIDE.exec(key)?.[1] ?? key, texts[key] ?? "", kinds);
    if (!copy || !(await restore.add(copy))) restore.report.unreadable.push(key);
    if ((place + 1) % ENTRIES_BETWEEN_YIELDS > 0) continue;
    onProgress?.(place / ordered.length);
    await entries.yieldToPage();
  }
  await restore.addResults();
  return restore.report;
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

function nameIn(fullKey: string): string {
  return fullKey.slice(0, fullKey.indexOf("."));
}

function readCopy(fullKey: string, text: string, kinds: readonly Kind<unknown>[]) {
  const name = nameIn(fullKey);
  const old = oldFormats.find((candidate) => candidate.name === name);
  const kind = kinds.find((candidate) => candidate.name === name);
  const format = old ?? kind;
  const reading = format && unwrap(format, text);
  if (!reading || "fault" in reading) return undefined;
  const key = fullKey.slice(name.length + 1);
  return kind ? { kind, key, value: reading.value } : old?.convert(key, reading.value);
}

type Family = Map<string, unknown>;

class Restore {
  readonly report: Report = {
    counts: { added: {}, updated: {}, known: {}, removed: {} },
    unreadable: [],
  };
  /** By game. Two devices cut the same results into different pages, so they merge as one list. */
  readonly #results = new Map<string, Result[][]>();
  readonly #families = new Map<Kind<unknown>, Map<string, Family>>();
  /** The key under which each entry of the backup has been stored. */
  readonly #placed = new Map<string, string>();

  constructor(private readonly entries: Entries) {}

  /** Returns false if the entry here is from a newer release, and so must be left alone. */
  async add({ kind, key, value }: Copy): Promise<boolean> {
    if (kind === pages) {
      const gathered = this.#results.get(gameOf(key)) ?? [];
      gathered.push(value as Result[]);
      this.#results.set(gameOf(key), gathered);
      return true;
    }
    const wantedKey = (kind.partOf && this.#placed.get(`${kind.partOf.name}.${key}`)) ?? key;
    const family = await this.#familyOf(kind, wantedKey);
    const [placedKey, merged] = placeCopy(kind, family, wantedKey, value);
    const here = family.get(placedKey);
    try {
      if (merged !== here) await this.entries.set(kind, placedKey, merged);
    } catch (error) {
      if (codeOf(error) === "newer-entry") return false;
      throw error;
    }
    family.set(placedKey, merged);
    this.#placed.set(`${kind.name}.${key}`, placedKey);
    this.#count(kind, here, value, merged);
    return true;
  }

  async addResults(): Promise<void> {
    for (const [game, gathered] of this.#results) {
      const [here, offered] = [await allResults(this.entries, game), gathered.flat()];
      const merged = mergeResults(here, offered);
      const known = new Set(here);
      if (merged.some((result) => !known.has(result))) await setResults(this.entries, game, merged);
      this.#count(pages, here, offered, merged);
    }
  }

  /** The stored copies of the thing with this key. */
  async #familyOf(kind: Kind<unknown>, key: string): Promise<Family> {
    const { familyOf } = kind;
    if (!familyOf) {
      const here = await this.entries.get(kind, key);
      return new Map(here === undefined ? [] : [[key, here]]);
    }
    const families = this.#families.get(kind) ?? new Map<string, Family>();
    const familyWith = (member: string): Family => {
      const family = families.get(familyOf(member)) ?? new Map();
      families.set(familyOf(member), family);
      return family;
    };
    if (!this.#families.has(kind)) {
      this.#families.set(kind, families);
      for (const [member, value] of await this.entries.all(kind)) {
        familyWith(member).set(member, value);
      }
    }
    return familyWith(key);
  }

  /** Counts each thing offered by what the player had before, and has now. */
  #count<Value>(kind: Kind<Value>, here: Value | undefined, offered: Value, merged: Value): void {
    const thingsIn = (value: Value): Record<string, unknown> => kind.things?.(value) ?? { value };
    const [before, after] = [here === undefined ? {} : thingsIn(here), thingsIn(merged)];
    // A thing whose id is gone was continued by one with a new id.
    let continued = Object.keys(before).filter((id) => before[id] && !(id in after)).length;
    const outcomeOf = (id: string): Outcome => {
      if (after[id] === null) return "removed";
      if (after[id] === undefined || !differ(before[id], after[id])) return "known";
      const isNew = before[id] === undefined || before[id] === null;
      return isNew && continued-- <= 0 ? "added" : "updated";
    };
    for (const [id, thing] of Object.entries(thingsIn(offered))) {
      if (thing === null) continue;
      const counts = this.report.counts[outcomeOf(id)];
      counts[kind.name] = (counts[kind.name] ?? 0) + 1;
    }
  }
}

function differ(first: unknown, second: unknown): boolean {
  return first !== second && JSON.stringify(first) !== JSON.stringify(second);
}
