// The solutions behind the player's bests. They can be long, so are kept in the database.
import { array, boolean, type InferOutput, object, string } from "valibot";
import { LargeStore } from "../../storage/large-store";

const schema = object({ lurds: array(string()), isAssisted: boolean() });
type Solutions = InferOutput<typeof schema>;

export const solutions = new LargeStore<Solutions>({ name: "sokoban-solutions", schema, merge });

/** As LURD. The engine picks the best of them. */
export async function solutionsOf(boardKey: string): Promise<string[]> {
  return (await solutions.get(boardKey))?.lurds ?? [];
}

export async function addSolution(key: string, lurd: string, isAssisted: boolean): Promise<void> {
  const found = { lurds: [lurd], isAssisted };
  await solutions.set(key, merge((await solutions.get(key)) ?? found, found));
}

function merge(here: Solutions, other: Solutions): Solutions {
  if (here.isAssisted !== other.isAssisted) return here.isAssisted ? other : here;
  return { ...here, lurds: [...new Set([...here.lurds, ...other.lurds])] };
}
