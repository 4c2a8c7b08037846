// The package's public interface. The wasm exports more, for the page alone.
import load, { type Level, minesReadFile, readBoardText, readPack } from "#full";
import { textFilesIn, textOf } from "./text-files.js";

export type { Direction, Hint, Level, Solution } from "#full";
export { Game, mineOdds, solveSlide, solveSokoban } from "#full";

let loading: Promise<unknown> | undefined;

/** Loads the WebAssembly. Calling it again does no harm. */
export default function init(): Promise<unknown> {
  loading ??= load().catch((error: unknown) => {
    loading = undefined;
    throw error;
  });
  return loading;
}

export interface LevelFile {
  readonly title: string;
  readonly levels: Level[];
  /** One line for each level left out: which one, where, and why. */
  readonly problems: string[];
}

/** Reads a Sokoban collection in XSB, SOK, TXT or SLC, or a zip of them. Throws if it has none. */
export function readLevels(file: Uint8Array): LevelFile {
  const { title, levels, problems } = readPack(textFilesIn(file));
  return { title, levels, problems: problems.map((problem) => problem.message) };
}

/**
 * The id of the one board that a player has pasted or opened: one of our ids or links, a
 * Minesweeper board, a Sokoban board or a slide position.
 * Throws if it is none of these, or could be two boards.
 */
export function readBoard(file: Uint8Array): string {
  return minesReadFile(file) ?? readBoardText(textOf(file));
}
