// Moves everything stored into a backup, and a backup into what is stored.
import { codedError } from "../../errors";
import type { Format } from "../format";
import { readLocal, writeLocal } from "../local";
import { localEntries, read, write } from "../outbox";
import { readBackup, writeBackups } from "./file";
import { DERIVED, keepUnreadable, mergeEntries, type Tally } from "./merge";

const SETTING = /^setting\./;
/** Every read sees these already. */
const ON_ITS_WAY = /^pending\./;

/** Rejects if anything cannot be read, since a backup that lacks it would pass for whole. */
export async function makeBackups(): Promise<string[]> {
  const stored = await read((entries) => entries.texts());
  const without = (entries: Record<string, string>, pattern: RegExp) =>
    Object.fromEntries(Object.entries(entries).filter(([key]) => !pattern.test(key)));
  try {
    const local = without(readLocal(/./), ON_ITS_WAY);
    return writeBackups({ local, database: without(stored, DERIVED) });
  } catch (error) {
    throw codedError("storage-unreadable", String(error));
  }
}

/** A bad file is refused before any work. Then all of it is stored, or none of it. */
export async function restoreBackup(
  text: string,
  formats: readonly Format<unknown>[],
  onProgress: (fraction: number) => void,
): Promise<Tally> {
  const { local, database } = readBackup(text);
  const [settings, texts] = [{} as Record<string, string>, { ...database }];
  for (const [key, entry] of Object.entries(local)) {
    if (SETTING.test(key)) settings[key] = entry;
    else texts[key] = entry;
  }
  const tally = await write(
    async (entries) => {
      await entries.texts();
      const merged = await mergeEntries(entries, texts, formats, (part) => onProgress(part / 2));
      await keepUnreadable(entries, texts, merged.unreadable);
      return merged;
    },
    (part) => onProgress(0.5 + part / 2),
  );
  addSettings(settings, tally);
  return tally;
}

function addSettings(settings: Record<string, string>, { added, known, conflicts }: Tally): void {
  const here = localEntries(SETTING);
  for (const [key, text] of Object.entries(settings)) {
    if (here[key] === text) known.setting = (known.setting ?? 0) + 1;
    else if (!(key in here) && writeLocal(key, text)) added.setting = (added.setting ?? 0) + 1;
    else conflicts[key] = text;
  }
}

/** Puts the backup's settings or photo in place of those that a restore kept. */
export async function preferBackup(conflicts: Record<string, string>): Promise<void> {
  const all = Object.entries(conflicts);
  await write(async (entries) => {
    for (const [key, text] of all) if (!SETTING.test(key)) entries.setText(key, text);
  });
  for (const [key, text] of all) {
    if (SETTING.test(key) && !writeLocal(key, text)) throw codedError("storage-full");
  }
}
