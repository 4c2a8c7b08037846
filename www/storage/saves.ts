// Saved games. Each attempt has a slot of its own, so opening one never destroys another.
import {
  array,
  boolean,
  type InferOutput,
  number,
  object,
  optional,
  picklist,
  record,
  string,
  unknown,
} from "valibot";
import type { Entries } from "./entries";
import { type Format, hashOf } from "./format";

const slotSchema = object({
  /** The part of the address after `#` that last led here. */
  address: string(),
  /** The engine's keys for its board. None until an engine has read a save of the first release. */
  boardKeys: array(string()),
  /** The engine's save. */
  save: string(),
  updated: number(),
  /** `dropped` means left for a restart or a new game; `damaged`, that the engine refused it. */
  state: picklist(["untouched", "underway", "dropped", "over", "damaged"]),
  clockMs: number(),
  /** The date whose daily board this is. */
  day: optional(string()),
  /** It began with a link or the daily list, beside the player's own run of games. */
  isVisit: optional(boolean()),
  /** It is an attempt at the stored race with this key, apart from any other on its board. */
  race: optional(object({ key: string(), hadSeenBoard: boolean() })),
  /** How the screen was left, such as the zoom. */
  remembered: optional(record(string(), unknown())),
});

export type Slot = InferOutput<typeof slotSchema>;
export type KeyedSlot = Slot & { readonly key: string };

/** Keys are `<game>.<unique>`. */
export const slots: Format<Slot> = { name: "game", version: 1, schema: slotSchema };

/** How many slots of each state a game keeps. An unfinished game is kept for good. */
const KEPT: Partial<Record<Slot["state"], number>> = { untouched: 2, dropped: 4, over: 4 };

/** The latest first. */
export async function slotsOf(entries: Entries, game: string): Promise<KeyedSlot[]> {
  const found = [...(await entries.all(slots, `${game}.`))].map(([key, slot]) => ({
    ...slot,
    key,
  }));
  const usable = found.filter(({ state }) => state !== "damaged");
  return usable.sort((first, second) => second.updated - first.updated);
}

/**
 * The game that the card on home opens: the latest unfinished one, unless the player has since
 * finished another of their own. A blank board, a link or a daily never hides it.
 */
export function slotToContinue(latestFirst: readonly KeyedSlot[]): KeyedSlot | undefined {
  const lead = latestFirst.find(
    ({ state, isVisit }) => state === "underway" || (state === "over" && !isVisit),
  );
  if (lead?.state === "underway") return lead;
  const open = latestFirst.filter(({ state }) => state !== "dropped");
  return open.find(({ isVisit }) => !isVisit) ?? open[0];
}

export async function forgetOldSlots(entries: Entries, game: string): Promise<void> {
  const room = { ...KEPT };
  for (const { key, state } of await slotsOf(entries, game)) {
    room[state] = (room[state] ?? Infinity) - 1;
    if (room[state] < 0) entries.remove(slots, key);
  }
}

/**
 * Of two copies of a game, keeps the one whose log continues the other's. If they differ it
 * keeps both, and `keepsKey` says which stays in the slot. Returns whether any play was new.
 */
export async function mergeSlot(
  entries: Entries,
  key: string,
  added: Slot,
  keepsKey: "here" | "added",
): Promise<boolean> {
  const here = await entries.get(slots, key);
  if (!here) {
    await entries.set(slots, key, added);
    return true;
  }
  const [hereLog, addedLog] = [logOf(here.save), logOf(added.save)];
  const isContinued = addedLog.startsWith(hereLog);
  if (isContinued || hereLog.startsWith(addedLog)) {
    const further = isContinued ? added : here;
    await entries.set(slots, key, hereLog === addedLog ? sameGame(here, added) : further);
    return isContinued && hereLog !== addedLog;
  }
  const [kept, parted] = keepsKey === "here" ? [here, added] : [added, here];
  await entries.set(slots, key, kept);
  const partedKey = `${key}-${branchName(logOf(parted.save), logOf(kept.save))}`;
  return mergeSlot(entries, partedKey, parted, "here");
}

/** With the same moves, neither help nor time that one copy has had is forgotten. */
function sameGame(here: Slot, added: Slot): Slot {
  const [earlier, later] = added.updated < here.updated ? [added, here] : [here, added];
  const weights = (slot: Slot) => [
    Number(slot.save.includes("\nassisted true\n")),
    Number(slot.boardKeys.length > 0),
    slot.clockMs,
  ];
  const differences = weights(earlier).map(
    (weight, place) => weight - (weights(later)[place] ?? 0),
  );
  const { save, clockMs, boardKeys } = (differences.find(Boolean) ?? 0) > 0 ? earlier : later;
  return { ...later, save, clockMs, boardKeys };
}

/** A save's moves, undos and redos without their times, in either version of its format. */
export function logOf(save: string): string {
  const line = (name: string) => new RegExp(`^${name} ?(.*)`, "m").exec(save)?.[1];
  const log = line("log");
  if (log !== undefined) return log.replace(/~\d+/g, "");
  const moves = line("moves") ?? save;
  const undone = moves.split(".").length - 1 - Number(line("position"));
  return moves + "<.".repeat(Math.max(0, undone));
}

/** It is the same for every later copy of the branch, so they meet in one slot. */
function branchName(log: string, other: string): string {
  let shared = 0;
  while (log[shared] === other[shared]) shared++;
  return hashOf(log.slice(0, log.indexOf(".", shared) + 1)).toString(36);
}
