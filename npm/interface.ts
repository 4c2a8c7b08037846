// The package's public interface, but for `init`. The wasm exports more, for the page alone.
import * as wasm from "#full";
import { afterInit, guardGames } from "./guards.js";
import { textFilesIn, textOf } from "./text-files.js";

export type { Direction, Hint, Level, Solution } from "#full";

/** One game of Minesweeper, Sokoban, Slide or Snake. Inputs return whether they changed it. */
export const Game = guardGames();
export type Game = wasm.Game;

/** Each cell's exact chance of being a mine, row by row. Flags count as hidden. */
export const mineOdds = afterInit(wasm.mineOdds);
/** Solves a board as `text()` writes it, in one of U, D, L and R a move. */
export const solveSlide = afterInit(wasm.solveSlide);
/** Solves a board as `text()` writes it, in LURD. */
export const solveSokoban = afterInit(wasm.solveSokoban);
/** A solution no worse than the winning LURD `moves`. Throws unless they win. */
export const improveSokoban = afterInit(wasm.improveSokoban);

export interface LevelFile {
  readonly title: string;
  readonly levels: wasm.Level[];
  /** One line for each level left out: which one, where, and why. */
  readonly problems: string[];
}

/** Reads a Sokoban collection in XSB, SOK, TXT or SLC, or a zip of them. Throws if it has none. */
export const readLevels = afterInit((file: Uint8Array): LevelFile => {
  const { title, levels, problems } = wasm.readPack(textFilesIn(file));
  return { title, levels, problems: problems.map((problem) => problem.message) };
});

/**
 * The id of the one board that a player has pasted or opened: one of our ids or links, a
 * Minesweeper board, a Sokoban board or a slide position.
 * Throws if it is none of these, or could be two boards.
 */
export const readBoard = afterInit(
  (file: Uint8Array): string => wasm.minesReadFile(file) ?? wasm.readBoardText(textOf(file)),
);
