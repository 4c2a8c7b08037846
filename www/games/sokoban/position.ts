// The game as it stands, read from the engine once after each change.
import type * as own from "#engine/sokoban";
import type { Direction, Point } from "../../board/geometry";
import { Cells, STUCK } from "./cells";

export interface Position {
  readonly cells: Cells;
  readonly keeper: Point;
  readonly moves: number;
  readonly pushes: number;
  /** How many gestures are in effect, and the steps of the last, as LURD. */
  readonly gestures: number;
  readonly lastMove: string;
  /** The cell of a box that has lost the level, or 0. */
  readonly stuck: number;
  readonly isWon: boolean;
}

export type PositionReader = Pick<typeof own, "progressOf" | "sokobanLevel">;

export function readPosition(engine: PositionReader, game: own.Game): Position {
  const view = game.view() as own.SokobanView;
  const cells = new Cells(view.cells, view.width);
  const { position, status } = engine.progressOf(game);
  return {
    ...view,
    cells,
    gestures: position,
    stuck: cells.values.find((cell) => (cell & STUCK) > 0) ?? 0,
    isWon: status === "won",
  };
}

const ways: Partial<Record<string, Direction>> = { l: "left", u: "up", r: "right" };

/** The keeper faces down before any step. */
export function readStep(letter = "d"): { way: Direction; isPush: boolean } {
  const small = letter.toLowerCase();
  return { way: ways[small] ?? "down", isPush: letter !== small };
}
