// The result of every game played. Totals are worked out from the list, so merging two
// lists, from two tabs or a backup, never counts a game twice.
import { array, boolean, type InferOutput, number, object, optional, string } from "valibot";
import { rankOf } from "./rank";
import { Store } from "./store";

const resultSchema = object({
  /** The key of the game's slot. */
  key: string(),
  mode: string(),
  at: number(),
  isWon: boolean(),
  isAssisted: boolean(),
  score: optional(number()),
});

export type Result = InferOutput<typeof resultSchema>;

/** Only a better win, made without help, replaces a game's win. Anything later replaces a loss. */
function replaces(later: Result, earlier: Result | undefined): boolean {
  if (!earlier?.isWon) return true;
  const [name = ""] = later.key.split(".");
  if (later.isAssisted || later.score === undefined || earlier.score === undefined) return false;
  return later.isWon && rankOf(name, later.score) < rankOf(name, earlier.score);
}

function mergeResults(here: Result[], added: Result[]): Result[] {
  const byKey = new Map<string, Result>();
  for (const result of [...here, ...added].sort((first, second) => first.at - second.at)) {
    if (replaces(result, byKey.get(result.key))) byKey.set(result.key, result);
  }
  return [...byKey.values()];
}

export const records = new Store<Result[]>({
  name: "records",
  schema: array(resultSchema),
  merge: mergeResults,
});

/** The oldest first. */
export function resultsOf(name: string): Result[] {
  return records.get(name) ?? [];
}

export function addResult(name: string, result: Result): void {
  records.set(name, mergeResults(resultsOf(name), [result]));
}

/** Assisted games set no record. */
export function bestScore(name: string, results: readonly Result[]): number | undefined {
  let best: number | undefined;
  for (const { score, isAssisted } of results) {
    if (score === undefined || isAssisted) continue;
    if (best === undefined || rankOf(name, score) < rankOf(name, best)) best = score;
  }
  return best;
}
