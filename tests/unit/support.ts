// A database in memory, for the page's logic that needs no browser.
import { storedKinds } from "../../www/screens/stored-kinds";
import { readBackup, writeBackups } from "../../www/storage/backup/file";
import { restoreEntries } from "../../www/storage/backup/restore";
import { Entries } from "../../www/storage/entries";
import { applyChange } from "../../www/storage/operations";

export class MemoryDatabase {
  readonly texts: Map<string, string>;
  reads = 0;

  constructor(texts: Record<string, string> = {}) {
    this.texts = new Map(Object.entries(texts));
  }

  copy() {
    return new MemoryDatabase(Object.fromEntries(this.texts));
  }

  kind(name) {
    return storedKinds.find((kind) => kind.name === name);
  }

  all(name) {
    return this.run((entries) => entries.all(this.kind(name)));
  }

  /** Makes a change as the outbox would. */
  change(kind, value) {
    return this.run((entries) => applyChange(entries, storedKinds, { kind, value }));
  }

  update(name, key, value) {
    return this.change(name, [key, value, this.kind(name).version]);
  }

  backup() {
    const database = Object.fromEntries([...this.texts].sort());
    return writeBackups({ local: {}, database }, storedKinds)[0];
  }

  restore(backup) {
    return this.merge(readBackup(backup).database);
  }

  merge(texts) {
    return this.run((entries) => restoreEntries(entries, texts, storedKinds));
  }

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
      keys: async (prefix) => [...this.texts.keys()].filter((key) => key.startsWith(prefix)).sort(),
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

export function slotWith(log, more = {}) {
  const play = { save: `the save of ${log}`, log, isAssisted: false, clockMs: 0 };
  return { address: "", boardKeys: ["k"], ...play, updated: 1, state: "underway", ...more };
}

export const YEAR_2026 = Date.parse("2026-01-01");

/** The result of a game that began at a time and took a minute. */
export function resultAt(begunAt, more = {}) {
  const key = `slide.${begunAt.toString(36)}abcd`;
  return { key, mode: "4x4", at: begunAt + 60_000, isWon: true, isAssisted: false, ...more };
}
