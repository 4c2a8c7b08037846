// The solutions behind the player's bests. They can be long, so each level's have an entry.
import { array, boolean, type InferOutput, object, string } from "valibot";
import { type Kind, union } from "../../storage/merging";
import { mergingInto } from "../../storage/outbox";

const schema = object({ lurds: array(string()), isAssisted: boolean() });

/** Keys are board keys. A solution found with help gives way to any found without. */
export const solutions: Kind<InferOutput<typeof schema>> = {
  name: "sokoban-solutions",
  version: 1,
  schema,
  merge(here, other) {
    if (here.isAssisted !== other.isAssisted) return here.isAssisted ? other : here;
    return { ...here, lurds: union(here.lurds, other.lurds) };
  },
};

export const addSolutions = mergingInto(solutions);
