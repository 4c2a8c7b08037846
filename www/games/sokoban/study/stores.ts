// What is kept for a level besides the player's own solutions. Keys are board keys.
import { array, boolean, type InferOutput, number, object, record, string } from "valibot";
import { hashOf } from "../../../storage/format";
import { type Kind, mergeRecords, union } from "../../../storage/merging";
import { mergingInto } from "../../../storage/outbox";

const bookmarkSchema = object({
  /** The moves from the level's start, and the position that they lead to, as XSB. */
  gestures: array(string()),
  board: string(),
  moves: number(),
  pushes: number(),
  isAssisted: boolean(),
  /** A removed one has no moves, and stays so that a backup does not bring it back. */
  updated: number(),
});

export type Bookmark = InferOutput<typeof bookmarkSchema>;

type Bookmarks = Record<string, Bookmark>;

/** Two ways to one position are the same bookmark if they are equally long. */
function idOf({ board, moves, pushes }: Omit<Bookmark, "updated">): string {
  return hashOf(`${board} ${moves} ${pushes}`).toString(36);
}

/** By `idOf`. Version 1 named them by their position alone. */
export const bookmarks: Kind<Bookmarks> = {
  name: "sokoban-bookmarks",
  version: 2,
  schema: record(string(), bookmarkSchema),
  upgrade: (old: Bookmarks) =>
    Object.fromEntries(Object.values(old).map((one) => [idOf(one), one])),
  merge: (here, other) =>
    mergeRecords(here, other, (ours, theirs) => (isRemoved(ours) ? later(ours, theirs) : ours)),
  update: (here, next) => mergeRecords(here, next, later),
  things: (all) =>
    Object.fromEntries(Object.entries(all).map(([id, one]) => [id, isRemoved(one) ? null : one])),
};

export function isRemoved({ gestures }: Bookmark): boolean {
  return gestures.length === 0;
}

/** A change to a bookmark is later than the copy that it changes, whatever the clocks say. */
export function changeTo(
  stored: Bookmarks,
  bookmark: Omit<Bookmark, "updated">,
  now = Date.now(),
): Bookmarks {
  const updated = Math.max(now, (stored[idOf(bookmark)]?.updated ?? 0) + 1);
  return { [idOf(bookmark)]: { ...bookmark, updated } };
}

function later(first: Bookmark, second: Bookmark): Bookmark {
  return second.updated > first.updated ? second : first;
}

/** The solver's shortenings of the player's solutions, as LURD. They set no record. */
export const shortenings: Kind<string[]> = {
  name: "sokoban-shortened",
  version: 1,
  schema: array(string()),
  merge: union,
};

export const saveBookmarks = mergingInto(bookmarks);
export const saveShortenings = mergingInto(shortenings);
