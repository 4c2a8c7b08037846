// What each change in the outbox does to the stored entries. Making one twice does no harm.
import { codedError } from "../errors";
import { addWin } from "./daily-results";
import { addDayLink } from "./day-links";
import type { Entries } from "./entries";
import { readValue } from "./format";
import { type Kind, updateEntry } from "./merging";
import { addRaceLink } from "./race-links";
import { addResult, type Result, withdrawResult } from "./records";
import { forgetOldSlots, slots } from "./saves";

export interface Change {
  /** The name of an operation, or of the kind whose entry it updates. */
  readonly kind: string;
  readonly value: unknown;
}

/** The second release noted no version, and all of its formats had version 1. */
type Update = [key: string, value: unknown, version?: number];

/** The names are stored, so they never change. */
const operations = {
  result: (entries: Entries, [result, save]: [Result, string]) => addResult(entries, result, save),
  "result-withdrawn": withdrawResult,
  "daily-win": addWin,
  "day-link": addDayLink,
  "race-link": addRaceLink,
  "slots-tidied": forgetOldSlots,
  "slot-removed": async (entries: Entries, key: string) => entries.remove(slots, key),
  /** The second release's name for an update to a slot. */
  slot: (entries: Entries, update: Update) => applyUpdate(entries, slots, update),
};

export type Operations = typeof operations;

/** Throws `newer-entry` if only a newer release can make it, and a `TypeError` if it is garbled. */
export async function applyChange(
  entries: Entries,
  kinds: readonly Kind<unknown>[],
  { kind: name, value }: Change,
): Promise<void> {
  const kind = kinds.find((candidate) => candidate.name === name);
  if (kind) return applyUpdate(entries, kind, value as Update);
  if (!Object.hasOwn(operations, name)) throw codedError("newer-entry");
  return operations[name as keyof Operations](entries, value as never);
}

function applyUpdate<Value>(entries: Entries, kind: Kind<Value>, update: Update): Promise<void> {
  const [key, value, version = 1] = update;
  const reading = readValue(kind, version, value);
  if ("value" in reading) return updateEntry(entries, kind, key, reading.value);
  throw reading.fault === "newer" ? codedError("newer-entry") : new TypeError(kind.name);
}
