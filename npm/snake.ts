// `fairsquare/snake`: Snake alone, with no solver.
import load, * as wasm from "#engine/snake/package";
import { guardsFor } from "./guards.js";
import type { GameClass, GameWithoutHint, Views } from "./types.js";

export type { Direction, Point } from "./types.js";
export type View = Views["snake"];

const { loadOnce, guardGames } = guardsFor(load);

/** Loads the WebAssembly. Calling it again does no harm. */
export default function init(): Promise<unknown> {
  return loadOnce();
}

/** One game of Snake. Inputs return whether they changed it. */
export type Game = GameWithoutHint<"snake">;
export const Game = guardGames<GameClass<Game>>(wasm.Game);
