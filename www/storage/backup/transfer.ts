// Moves everything stored into a backup, and a backup into what is stored.
import { codedError } from "../../errors";
import { readLocal, writeLocal } from "../local";
import type { Kind } from "../merging";
import { localEntries, read, write } from "../outbox";
import { DERIVED } from "../records";
import { readBackup, writeBackups } from "./file";
import { keepUnreadable, type Outcome, type Report, restoreEntries } from "./restore";

const SETTING = /^setting\./;
/** Every read sees these already. */
const ON_ITS_WAY = /^pending\./;

type Texts = Record<string, string>;

export interface Restored extends Report {
  /** The backup's settings that were not taken. A choice made here stands. */
  otherSettings: Texts;
}

/** Rejects if anything cannot be read, since a backup that lacks it would pass for whole. */
export async function makeBackups(kinds: readonly Kind<unknown>[]): Promise<string[]> {
  const stored = await read((entries) => entries.texts());
  try {
    const local = without(readLocal(/./), ON_ITS_WAY);
    return writeBackups({ local, database: without(stored, DERIVED) }, kinds);
  } catch (error) {
    throw codedError("storage-unreadable", String(error));
  }
}

/** A bad file is refused before any work. Then all of it is stored, or none of it. */
export async function restoreBackup(
  text: string,
  kinds: readonly Kind<unknown>[],
  onProgress: (fraction: number) => void,
): Promise<Restored> {
  const { local, database } = readBackup(text);
  const texts = { ...database, ...without(local, SETTING) };
  const report = await write(
    async (entries) => {
      await entries.texts();
      const merged = await restoreEntries(entries, texts, kinds, (part) => onProgress(part / 2));
      await keepUnreadable(entries, texts, merged.unreadable);
      return merged;
    },
    (part) => onProgress(0.5 + part / 2),
  );
  const restored: Restored = { ...report, otherSettings: {} };
  const here = localEntries(SETTING);
  for (const [key, setting] of Object.entries(local).filter(([key]) => SETTING.test(key))) {
    if (here[key] === setting) countSetting(restored, "known");
    else if (!(key in here) && writeLocal(key, setting)) countSetting(restored, "added");
    else restored.otherSettings[key] = setting;
  }
  return restored;
}

/** Puts the backup's settings in place of those that a restore kept, as the player has asked. */
export function useOtherSettings(restored: Restored): void {
  for (const [key, setting] of Object.entries(restored.otherSettings)) {
    if (!writeLocal(key, setting)) throw codedError("storage-full");
    delete restored.otherSettings[key];
    countSetting(restored, "updated");
  }
}

function countSetting({ counts }: Report, outcome: Outcome): void {
  counts[outcome].setting = (counts[outcome].setting ?? 0) + 1;
}

function without(entries: Texts, pattern: RegExp): Texts {
  return Object.fromEntries(Object.entries(entries).filter(([key]) => !pattern.test(key)));
}
