// The player's own levels as they are stored, each with its undo and redo.
import { array, boolean, type InferOutput, number, object, optional, string } from "valibot";
import type { Format } from "../../../storage/format";

/** The engine's `SokobanDraft`. */
const versionSchema = object({ rows: string(), solution: string() });
const schema = object({
  title: string(),
  present: versionSchema,
  /** The oldest first, and the next to redo last. */
  past: array(versionSchema),
  future: array(versionSchema),
  updated: number(),
  isRemoved: optional(boolean()),
});

export type StoredDraft = InferOutput<typeof schema>;

/** Keys are from `uniqueKey`, so they sort by when each was begun. */
export const drafts: Format<StoredDraft> = {
  name: "sokoban-draft",
  version: 1,
  schema,
  // The later copy stands. What only the earlier one had drawn is as far back as Undo goes.
  merge(here, other) {
    const [later, earlier] = other.updated > here.updated ? [other, here] : [here, other];
    const known = [...later.past, later.present, ...later.future];
    const isKnown = known.some(({ rows }) => rows === earlier.present.rows);
    return isKnown ? later : { ...later, past: [earlier.present, ...later.past] };
  },
};
