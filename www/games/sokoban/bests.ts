// The player's best counts. They follow the board, wherever it came from, and are read at
// once, so that a list of levels can ask about each.
import { boolean, type InferOutput, number, object } from "valibot";
import { Store } from "../../storage/store";

const schema = object({ moves: number(), pushes: number(), isAssisted: boolean() });

/** The fewest moves and the fewest pushes may come from two solutions. */
export type Best = InferOutput<typeof schema>;

export const bests = new Store<Best>({ name: "sokoban-best", schema, merge });

export function addWin(boardKey: string, win: Best): Best {
  const best = merge(bests.get(boardKey) ?? win, win);
  bests.set(boardKey, best);
  return best;
}

/** An assisted win marks a level solved, and gives way to any win without help. */
function merge(here: Best, other: Best): Best {
  if (here.isAssisted !== other.isAssisted) return here.isAssisted ? other : here;
  const moves = Math.min(here.moves, other.moves);
  return { ...here, moves, pushes: Math.min(here.pushes, other.pushes) };
}
