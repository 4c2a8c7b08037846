// Ties what a player has seen, or been helped with, to the board and not to one attempt at it.
import type { Game } from "#full";
import { noteBoard } from "../storage/changes";
import { gameOf } from "../storage/records";
import type { Engine } from "./contract";

/** Minesweeper's board has a second key once its mines are laid. */
export function boardKeysOf(engine: Engine, game: Game): string[] {
  const { key, secretKey = key } = engine.boardOf(game);
  return [...new Set([key, secretKey])];
}

export function noteHelp(engine: Engine, game: Game, slotKey: string): void {
  const { secretKey, helpSticks } = engine.boardOf(game);
  const { isAssisted, logLength } = engine.progressOf(game);
  const name = gameOf(slotKey);
  if (secretKey && logLength > 0) noteBoard(name, secretKey, { seenIn: slotKey });
  if (!isAssisted || !helpSticks) return;
  for (const key of boardKeysOf(engine, game)) noteBoard(name, key, { isHelped: true });
}

/** For a replay, which shows what lay hidden. */
export function noteSecretsShown(engine: Engine, name: string, game: Game): void {
  const { secretKey } = engine.boardOf(game);
  if (secretKey) noteBoard(name, secretKey, { isHelped: true });
}
