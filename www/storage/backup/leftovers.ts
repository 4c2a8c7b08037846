// Brings into the database what an earlier release left, or set aside as unreadable.
import { codedError } from "../../errors";
import { Entries, NOTHING_STORED } from "../entries";
import type { Format } from "../format";
import { removeLocal, writeLocal } from "../local";
import { changeKind, enqueue, localEntries, read, storageEvents, write } from "../outbox";
import { reportTrouble } from "../trouble";
import { mergeEntries } from "./merge";

const KIND = "leftovers";

/** Each entry leaves `localStorage` only once the database has it. One that is unreadable stays. */
export async function takeInLocal(
  texts: Record<string, string>,
  formats: readonly Format<unknown>[],
): Promise<void> {
  const { unreadable } = await mergeEntries(new Entries(NOTHING_STORED), texts, formats);
  const readable = { ...texts };
  for (const key of unreadable) {
    delete readable[key];
    takeBackSetting(key, texts[key] ?? "");
    if (!key.startsWith("aside.")) reportTrouble("damaged");
  }
  if (Object.keys(readable).length === 0) return;
  changeKind<Record<string, string>>(KIND, async (entries, found) => {
    const left = await mergeEntries(entries, found, formats);
    if (left.unreadable.length > 0) throw codedError("newer-entry");
  });
  enqueue(KIND, { kind: KIND, value: readable, notes: readable });
  storageEvents.dispatchEvent(new Event("change"));
}

/** Settings check their own values, so one is put back wherever its place is free. */
function takeBackSetting(asideKey: string, text: string): void {
  const key = /^aside\.(setting\..+)\.[^.]+$/.exec(asideKey)?.[1];
  if (key && !(key in localEntries(/^setting\./)) && writeLocal(key, text)) {
    removeLocal({ [asideKey]: text });
  }
}

export async function takeBackAside(formats: readonly Format<unknown>[]): Promise<void> {
  const isAnyReadable = await read(async (entries) => {
    const aside = await entries.texts("aside.");
    const { unreadable, conflicts } = await mergeEntries(entries, aside, formats);
    return unreadable.length + Object.keys(conflicts).length < Object.keys(aside).length;
  });
  if (!isAnyReadable) return;
  await write(async (entries) => {
    const aside = await entries.texts("aside.");
    const { unreadable, conflicts } = await mergeEntries(entries, aside, formats);
    for (const [key, text] of Object.entries(aside)) {
      const isTakenBack = !unreadable.includes(key) && !Object.values(conflicts).includes(text);
      if (isTakenBack) entries.setText(key, undefined);
    }
  });
  storageEvents.dispatchEvent(new Event("change"));
}
