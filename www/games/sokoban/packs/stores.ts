// Imported packs as they are stored. Both stores use one key, a hash of the pack's boards.
import { array, type InferOutput, number, object, string } from "valibot";
import { LargeStore } from "../../../storage/large-store";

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

export const packs = new LargeStore<Level[]>({ name: "sokoban-pack", schema: array(levelSchema) });

/** What the list of packs shows, so that it need not load their levels. */
export const covers = new LargeStore<Cover>({ name: "sokoban-cover", schema: coverSchema });
