// What the Sokoban benchmarks share.
import { readFileSync } from "node:fs";
import { type Direction, Game } from "fairsquare";

export const DIRECTIONS: Record<string, Direction> = { u: "up", d: "down", l: "left", r: "right" };

export function gameOn(board: string): Game {
  return new Game(`sokoban?board=${encodeURIComponent(board.replaceAll("\n", "|"))}`);
}

export function countPushes(moves: string): number {
  return moves.replace(/[a-z]/g, "").length;
}

export function wins(board: string, moves: string): boolean {
  const game = gameOn(board);
  const isLegal = [...moves.toLowerCase()].every((letter) => {
    const direction = DIRECTIONS[letter];
    return direction !== undefined && game.swipe(direction);
  });
  const hasWon = game.status() === "won";
  game.free();
  return isLegal && hasWon;
}

export function readMinima(file: string | undefined, column = 1): (number | undefined)[] {
  const rows = file === undefined ? [] : readFileSync(file, "utf8").split("\n").slice(1);
  return rows.map((row) => Number(row.split("\t")[column]) || undefined);
}
