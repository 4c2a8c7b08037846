// What is kept for a level besides the player's own solutions. Keys are board keys.
import { array, boolean, type InferOutput, number, object, record, string } from "valibot";
import { type Format, mergeRecords } from "../../../storage/format";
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

/** By a hash of each one's position. */
export const bookmarks: Format<Record<string, Bookmark>> = {
  name: "sokoban-bookmarks",
  version: 1,
  schema: record(string(), bookmarkSchema),
  merge: (here, other) =>
    mergeRecords(here, other, (ours, theirs) => (theirs.updated > ours.updated ? theirs : ours)),
};

/** The solver's shortenings of the player's solutions, as LURD. They set no record. */
export const shortenings: Format<string[]> = {
  name: "sokoban-shortened",
  version: 1,
  schema: array(string()),
  merge: (here, other) => [...new Set([...here, ...other])],
};

export const saveBookmarks = mergingInto(bookmarks);
export const saveShortenings = mergingInto(shortenings);
