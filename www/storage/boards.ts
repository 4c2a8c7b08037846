// What the player has seen, been helped with and achieved on each board, by whatever route.
import { boolean, type InferOutput, number, object, optional, record, string } from "valibot";
import type { Entries } from "./entries";
import { hashOf } from "./format";
import { type Kind, mergeRecords } from "./merging";

/** Each rank is from the engine, and lower is better. They may come from different attempts. */
const bestSchema = object({ ranks: record(string(), number()), isAssisted: boolean() });
const noteSchema = object({
  /** No attempt on it can set a record any more. */
  isHelped: optional(boolean()),
  /** The slot of the attempt that first saw its secrets. */
  seenIn: optional(string()),
  best: optional(bestSchema),
});

export type BoardBest = InferOutput<typeof bestSchema>;
export type BoardNote = InferOutput<typeof noteSchema>;

/** Boards share entries, since years of play would otherwise make too many to restore quickly. */
const SHARDS = 512;

/** Keys are `<game>.<shard>`, and each holds notes by board key. */
export const boards: Kind<Record<string, BoardNote>> = {
  name: "boards",
  version: 1,
  schema: record(string(), noteSchema),
  merge: (here, other) => mergeRecords(here, other, mergeNotes),
  things: (notes) => notes,
};

export function shardOf(game: string, boardKey: string): string {
  return `${game}.${hashOf(boardKey) % SHARDS}`;
}

export async function noteOn(entries: Entries, game: string, boardKey: string): Promise<BoardNote> {
  return (await entries.get(boards, shardOf(game, boardKey)))?.[boardKey] ?? {};
}

/** The best on every board of a game that has one, by board key. */
export async function boardBests(entries: Entries, game: string): Promise<Map<string, BoardBest>> {
  const bests = new Map<string, BoardBest>();
  for (const shard of (await entries.all(boards, `${game}.`)).values()) {
    for (const [key, { best }] of Object.entries(shard)) if (best) bests.set(key, best);
  }
  return bests;
}

/** Whether the attempt in this slot knows more than a first, unaided one would. */
export function wasHelped({ isHelped, seenIn }: BoardNote, slotKey: string): boolean {
  return isHelped === true || (seenIn !== undefined && seenIn !== slotKey);
}

/** Secrets that two attempts have seen are known to both. */
export function mergeNotes(here: BoardNote, other: BoardNote): BoardNote {
  const isSeenTwice = here.seenIn !== undefined && wasHelped(other, here.seenIn);
  return {
    ...here,
    isHelped: here.isHelped || other.isHelped || isSeenTwice || undefined,
    seenIn: here.seenIn ?? other.seenIn,
    best: here.best && other.best ? mergeBests(here.best, other.best) : (here.best ?? other.best),
  };
}

/** An assisted win marks a board solved, and gives way to any win without help. */
function mergeBests(here: BoardBest, other: BoardBest): BoardBest {
  if (here.isAssisted !== other.isAssisted) return here.isAssisted ? other : here;
  return { ...here, ranks: mergeRecords(here.ranks, other.ranks, Math.min) };
}
