// Notes a finished game's errors, and one of its positions to practise.
import type { Game } from "#full";
import { savePractice } from "../storage/practice";
import { isEmbedded } from "../ui/embedding";
import { ask } from "../worker/client";
import type { Engine } from "./contract";
import { boardKeysOf } from "./help";

const BUDGET_MS = 1500;

export async function noteMistakes(engine: Engine, name: string, game: Game, day?: string) {
  if (isEmbedded) return;
  const boardKeys = boardKeysOf(engine, game);
  const { helpSticks } = engine.boardOf(game);
  const par = helpSticks ? undefined : game.measures().par;
  const [at, options] = [Date.now(), { budgetMs: BUDGET_MS, isBackground: true }];
  // No one is waiting for it, so if it fails the game merely yields no puzzle.
  const lessons = await ask("lessonsOf", [game, BUDGET_MS], options).catch(() => undefined);
  if (!lessons) return;
  // Help does not stay with a designed level, so only its par shows that no record is left to set.
  const source = helpSticks || par !== undefined ? lessons.practice : undefined;
  const puzzle = source && { ...source, boardKeys, day, par };
  savePractice(name, { [boardKeys.at(-1) ?? ""]: { at, errors: lessons.errors, puzzle } });
}
