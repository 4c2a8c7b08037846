// The changes that play makes to what is stored.
import { type BoardNote, boards, shardOf } from "./boards";
import { addWin, type Day, monthOf, months } from "./daily-results";
import { changeKind, mergingInto } from "./outbox";
import { races } from "./races";
import { addResult, type Result, withdrawResult } from "./records";
import { forgetOldSlots, mergeSlot, type Slot, slots } from "./saves";

const sendSlot = changeKind<[string, Slot]>("slot", (entries, [key, slot]) =>
  mergeSlot(entries, key, slot, "added"),
);
const sendRemoval = changeKind<string>("slot-removed", async (entries, key) =>
  entries.remove(slots, key),
);
const mergeBoards = mergingInto(boards);
const mergeMonth = mergingInto(months);

export const saveRace = mergingInto(races);
export const tidySlots = changeKind("slots-tidied", forgetOldSlots);
export const saveResult = changeKind<[Result, save: string]>("result", (entries, [result, save]) =>
  addResult(entries, result, save),
);
export const saveDailyWin = changeKind("daily-win", addWin);
export const takeBackResult = changeKind("result-withdrawn", withdrawResult);

export function saveSlot(key: string, slot: Slot): void {
  sendSlot([key, slot], key);
}

export function removeSlot(key: string): void {
  sendRemoval(key, key);
}

export function noteBoard(game: string, boardKey: string, note: BoardNote): void {
  mergeBoards(shardOf(game, boardKey), { [boardKey]: note });
}

export function saveDay(date: string, day: Day): void {
  mergeMonth(monthOf(date), { [date]: day });
}
