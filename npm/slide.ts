// `fairsquare/slide`: the sliding puzzle alone, with no solver.
import load, * as wasm from "#engine/slide/package";
import { guardsFor } from "./guards.js";
import type { GameClass, GameWithoutHint, Views } from "./types.js";

export type { Direction, Point } from "./types.js";
export type View = Views["slide"];

const { loadOnce, guardGames } = guardsFor(load);

/** Loads the WebAssembly. Calling it again does no harm. */
export default function init(): Promise<unknown> {
  return loadOnce();
}

/** One game of the sliding puzzle. Inputs return whether they changed it. */
export type Game = GameWithoutHint<"slide">;
export const Game = guardGames<GameClass<Game>>(wasm.Game);
