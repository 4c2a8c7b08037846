// `fairsquare`: the whole public interface. The wasm exports more, for our page alone.
import loadFiles, { textFilesIn, textOf } from "#engine/files";
import load, * as wasm from "#full";
import { guardsFor } from "./guards.js";
import { refusal } from "./refusal.js";

export type { Direction, Hint, Level, Solution } from "#full";

const { loadOnce, afterInit, guardGames } = guardsFor(() => Promise.all([load(), loadFiles()]));

/** Loads the WebAssembly. Calling it again does no harm. */
export default function init(): Promise<unknown> {
  return loadOnce();
}

/** One game of Minesweeper, Sokoban, Slide or Snake. Inputs return whether they changed it. */
export const Game = guardGames(wasm.Game);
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
export const readLevels = afterInit((file: Uint8Array | string): LevelFile => {
  const { title, levels, problems } = wasm.readPack(textFilesIn(bytesOf(file)));
  return { title, levels, problems: problems.map((problem) => problem.message) };
});

/**
 * The id of the one board that a player has pasted or opened: one of our ids or links, a
 * Minesweeper board, a Sokoban board or a slide position.
 * Throws if it is none of these, or could be two boards.
 */
export const readBoard = afterInit((file: Uint8Array | string): string => {
  const bytes = bytesOf(file);
  const text = textOf(bytes);
  return wasm.minesReadFile(bytes) ?? wasm.readBoardText(text);
});

function bytesOf(file: Uint8Array | string): Uint8Array {
  if (typeof file === "string") return new TextEncoder().encode(file);
  // Not `instanceof`, which refuses an array made in another frame or test sandbox.
  if (ArrayBuffer.isView(file) && file.BYTES_PER_ELEMENT === 1) return file;
  throw refusal("bad-argument", "file must be a Uint8Array or a string");
}
