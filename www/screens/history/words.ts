// Modes and results in words.
import type { GameModule } from "../../play/contract";
import { describedIn } from "../../play/measures";
import { type Result, SPELT_OUT } from "../../storage/records";
import { t } from "../../text";

export function modeTitle(game: GameModule, mode: string): string {
  return mode === SPELT_OUT ? t.records.speltOut : game.modeName(mode);
}

export function describeResult(game: GameModule, result: Result): string {
  const { score, isWon, isAssisted } = result;
  const outcome = isWon ? t.records.won : t.records.unfinished;
  const words = score === undefined ? outcome : describedIn(game, result.mode).formatScore(score);
  return isAssisted ? `${words} · ${t.result.withHelp}` : words;
}
