// The changes that play makes to what is stored.
import { type BoardNote, boards, shardOf } from "./boards";
import { type Day, monthOf, months } from "./daily-results";
import { mergingInto, sending } from "./outbox";
import { ownIds, persons } from "./people";
import { races } from "./races";
import { type Slot, slots } from "./saves";

export const saveRace = mergingInto(races);
export const savePerson = mergingInto(persons);
export const saveOwnId = mergingInto(ownIds);
export const saveDayLink = sending("day-link");
export const saveRaceLink = sending("race-link");
export const tidySlots = sending("slots-tidied");
export const saveResult = sending("result");
export const saveDailyWin = sending("daily-win");
export const takeBackResult = sending("result-withdrawn");

export function saveSlot(key: string, slot: Slot): void {
  mergingInto(slots)(key, slot, key);
}

export function removeSlot(key: string): void {
  sending("slot-removed")(key, key);
}

export function noteBoard(game: string, boardKey: string, note: BoardNote): void {
  mergingInto(boards)(shardOf(game, boardKey), { [boardKey]: note });
}

export function saveDay(date: string, day: Day): void {
  mergingInto(months)(monthOf(date), { [date]: day });
}
