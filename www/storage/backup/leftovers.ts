// Brings into the database what an earlier release left, or set aside as unreadable.
import { codedError } from "../../errors";
import { Entries, NOTHING_STORED } from "../entries";
import { removeLocal, writeLocal } from "../local";
import type { Kind } from "../merging";
import { enqueue, localEntries, read, storageEvents, write } from "../outbox";
import { reportTrouble } from "../trouble";
import { restoreEntries } from "./restore";

/** Each entry leaves `localStorage` only once the database has it. One that is unreadable stays. */
export async function takeInLocal(
  texts: Record<string, string>,
  kinds: readonly Kind<unknown>[],
): Promise<void> {
  const { unreadable } = await restoreEntries(new Entries(NOTHING_STORED), texts, kinds);
  const readable = { ...texts };
  for (const key of unreadable) {
    delete readable[key];
    takeBackSetting(key, texts[key] ?? "");
    if (!key.startsWith("aside.")) reportTrouble("damaged");
  }
  if (Object.keys(readable).length === 0) return;
  const apply = async (entries: Entries) => {
    const left = await restoreEntries(entries, readable, kinds);
    if (left.unreadable.length > 0) throw codedError("newer-entry");
  };
  enqueue("leftovers", { apply, notes: readable });
  storageEvents.dispatchEvent(new Event("change"));
}

/** Settings check their own values, so one is put back wherever its place is free. */
function takeBackSetting(asideKey: string, text: string): void {
  const key = /^aside\.(setting\..+)\.[^.]+$/.exec(asideKey)?.[1];
  if (key && !(key in localEntries(/^setting\./)) && writeLocal(key, text)) {
    removeLocal({ [asideKey]: text });
  }
}

export async function takeBackAside(kinds: readonly Kind<unknown>[]): Promise<void> {
  const takeBack = async (entries: Entries) => {
    const aside = await entries.texts("aside.");
    const { unreadable } = await restoreEntries(entries, aside, kinds);
    const takenBack = Object.keys(aside).filter((key) => !unreadable.includes(key));
    for (const key of takenBack) entries.setText(key, undefined);
    return takenBack.length > 0;
  };
  // A read changes nothing, and shows whether a write is needed.
  if (!(await read(takeBack))) return;
  await write(takeBack);
  storageEvents.dispatchEvent(new Event("change"));
}
