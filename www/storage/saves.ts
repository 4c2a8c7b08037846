// Saved games. Each deal has a slot of its own, so opening one never destroys another.
import { type InferOutput, number, object, picklist, string } from "valibot";
import { Store } from "./store";

const slotSchema = object({
  /** The part of the address after `#` that leads here. */
  address: string(),
  /** The engine's save. */
  save: string(),
  updated: number(),
  /** `dropped` means left for a restart or a new game. */
  state: picklist(["untouched", "underway", "dropped", "over"]),
  clockMs: number(),
});

export type Slot = InferOutput<typeof slotSchema>;
export type KeyedSlot = Slot & { readonly key: string };

/** Keys are `<game>.<unique>`. */
export const saves = new Store<Slot>({
  name: "save",
  schema: slotSchema,
  merge: (here, fromBackup) => (fromBackup.updated > here.updated ? fromBackup : here),
});

/** How many slots of each state a game keeps. */
const KEPT = { untouched: 2, underway: 40, dropped: 4, over: 4 };

/** The latest first. */
export function slotsOf(name: string): KeyedSlot[] {
  const keys = saves.keys().filter((key) => key.startsWith(`${name}.`));
  const slots = keys.flatMap((key) => {
    const slot = saves.get(key);
    return slot ? [{ ...slot, key }] : [];
  });
  return slots.sort((first, second) => second.updated - first.updated);
}

export function forgetOldSlots(latestFirst: readonly KeyedSlot[]): void {
  const room = { ...KEPT };
  for (const slot of latestFirst) {
    room[slot.state] -= 1;
    if (room[slot.state] < 0) saves.remove(slot.key);
  }
}
