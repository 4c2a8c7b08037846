// The player's races, one entry for each rival, and how each ended.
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
  /** The other player. There is none where an earlier release noted a challenge that it sent. */
  rival: optional(
    object({
      /** Links of version 1 have none. */
      id: optional(string()),
      name: string(),
      progress: array(object({ timeMs: number(), progress: number() })),
      /** Their run, where the board shows it during play. */
      save: optional(string()),
    }),
  ),
  /** The player watched the rival's game before racing, which counts as help. */
  hasWatched: optional(boolean()),
  /** The player's first run to end decides it. An unchecked race counts in no score. */
  end: optional(object({ outcome: picklist(["won", "lost", "tied"]), isChecked: boolean() })),
  /** Whether the player's own reply has been sent back. */
  isSent: optional(boolean()),
  isRemoved: optional(boolean()),
});

export type StoredRace = InferOutput<typeof schema>;

/** Keys are the engine's key, a full stop, the place of the rival's run, and who they are. */
export const races: Kind<StoredRace> = {
  name: "race",
  version: 1,
  schema,
  merge(here, other) {
    if (other.isRemoved) return here;
    const hasEndedSince = other.end && !here.end;
    return { ...join(here, other), isRemoved: hasEndedSince ? undefined : here.isRemoved };
  },
  update: (here, next) => ({ ...join(here, next), isRemoved: next.isRemoved || undefined }),
  things: (race) => ({ race: race.isRemoved ? null : race }),
};

/** The first end stands, with the reply that holds it. */
function join(here: StoredRace, other: StoredRace): StoredRace {
  const kept = here.end || !other.end ? here : other;
  const isSent = other.isSent && other.answer === kept.answer ? true : kept.isSent;
  return { ...kept, hasWatched: here.hasWatched || other.hasWatched, isSent };
}
