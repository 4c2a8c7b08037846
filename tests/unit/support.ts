// A database in memory, for the page's logic that needs no browser.
import { Entries } from "../../www/storage/entries";

export class MemoryDatabase {
  texts = new Map<string, string>();
  reads = 0;

  /** Runs some work as one transaction. */
  async run(work) {
    const entries = new Entries({
      get: async (key) => {
        this.reads++;
        return this.texts.get(key);
      },
      range: async (prefix) => {
        const found = [...this.texts].filter(([key]) => key.startsWith(prefix));
        this.reads += found.length;
        return found;
      },
    });
    const result = await work(entries);
    for (const [key, text] of entries.changes()) {
      if (text === undefined) this.texts.delete(key);
      else this.texts.set(key, text);
    }
    return result;
  }
}

export const entry = (value, version = 1) => JSON.stringify({ version, value });

export const YEAR_2026 = Date.parse("2026-01-01");

/** The result of a game that began at a time and took a minute. */
export function resultAt(begunAt, more = {}) {
  const key = `slide.${begunAt.toString(36)}abcd`;
  return { key, mode: "4x4", at: begunAt + 60_000, isWon: true, isAssisted: false, ...more };
}
