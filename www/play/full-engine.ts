// The full engine on the page itself, for what a game's first download leaves out.
import load from "#full";
import { codedError } from "../errors";

let starting: Promise<unknown> | undefined;

export function startFullEngine(): Promise<unknown> {
  starting ??= load().catch(() => {
    starting = undefined;
    throw codedError("no-engine");
  });
  return starting;
}
