// A way out of a lost game, which the player tries on a fresh attempt.

import type { SnakeView } from "#engine/snake";
import type { Frame } from "../../board/frame";
import type { Direction } from "../../board/geometry";
import type { Notice } from "./banner";

export interface Guide {
  /** The first turn is due at once, so it is aimed for the player. */
  aimFrom(view: SnakeView): readonly Direction[];
  readonly notice: Notice;
  /** Whether the snake is still where the way begins. */
  isAtStart(view: SnakeView): boolean;
  paint(frame: Frame, view: SnakeView): void;
}
