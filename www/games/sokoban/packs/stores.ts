// Imported packs as they are stored. Both stores use one key, a hash of the pack's boards.
import { array, type InferOutput, number, object, string } from "valibot";
import type { Format } from "../../../storage/format";

const levelSchema = object({
  title: string(),
  author: string(),
  board: string(),
  solutions: array(string()),
});

const coverSchema = object({
  title: string(),
  added: number(),
  firstBoard: string(),
  /** Each level's `boardKey`, by which its progress is kept. */
  boardKeys: array(string()),
});

export type Level = InferOutput<typeof levelSchema>;
export type Cover = InferOutput<typeof coverSchema>;

export const packs: Format<Level[]> = {
  name: "sokoban-pack",
  version: 1,
  schema: array(levelSchema),
  // The same key means the same boards, and the cover here lists them in this order.
  merge: (here) => here,
};

/** What the list of packs shows, so that it need not load their levels. */
export const covers: Format<Cover> = {
  name: "sokoban-cover",
  version: 1,
  schema: coverSchema,
  merge: (here) => here,
};
