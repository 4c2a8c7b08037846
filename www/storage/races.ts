// The challenges that the player has opened, and how each ended.
import {
  array,
  boolean,
  type InferOutput,
  number,
  object,
  optional,
  picklist,
  string,
} from "valibot";
import type { Kind } from "./merging";

const schema = object({
  /** The engine's key, which a challenge shares with its replies. */
  raceKey: string(),
  game: string(),
  mode: string(),
  at: number(),
  /** What follows the `#` of the challenge's link, and of the reply that holds both runs. */
  address: string(),
  answer: optional(string()),
  /** The other player. There is none for a challenge that was sent, until a reply comes. */
  rival: optional(
    object({
      name: string(),
      progress: array(object({ timeMs: number(), progress: number() })),
      /** Their run, where the board shows it during play. */
      save: optional(string()),
    }),
  ),
  /** The player watched the rival's game before racing, which counts as help. */
  hasWatched: optional(boolean()),
  /** The player's first attempt to end decides it. An unchecked race counts in no score. */
  end: optional(object({ outcome: picklist(["won", "lost", "tied"]), isChecked: boolean() })),
});

export type StoredRace = InferOutput<typeof schema>;

export const races: Kind<StoredRace> = {
  name: "race",
  version: 1,
  schema,
  merge(here, other) {
    const kept = here.end || !other.end ? here : other;
    return here.hasWatched || other.hasWatched ? { ...kept, hasWatched: true } : kept;
  },
};

export interface RunningScore {
  readonly name: string;
  won: number;
  lost: number;
  tied: number;
}

/** Against each name, whatever its letter case, in the order first met. */
export function runningScores(all: readonly StoredRace[]): RunningScore[] {
  const byName = new Map<string, RunningScore>();
  for (const { rival, end } of all) {
    if (!rival || !end?.isChecked) continue;
    const key = rival.name.toLowerCase();
    const score = byName.get(key) ?? { name: rival.name, won: 0, lost: 0, tied: 0 };
    score[end.outcome] += 1;
    byName.set(key, score);
  }
  return [...byName.values()];
}
