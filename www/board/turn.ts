// Whether a board is shown with a quarter turn. That follows from its shape and the window
// alone, so no message, result or reload can change it.
import type { Size } from "./geometry";

/** From this ratio of width to height, the controls stand beside the board, as in `play.css`. */
const WIDE_WINDOW = 5 / 4;
/** About what the controls and margins take of the window, in CSS pixels. */
const CONTROLS = { beside: { width: 330, height: 20 }, around: { width: 20, height: 260 } };
/** Cells this large are comfortable either way. */
const ROOMY_CELL_PX = 40;
const WORTHWHILE_GAIN = 1.1;

export function isWorthTurning(board: Size, window: Size): boolean {
  const controls = window.width >= window.height * WIDE_WINDOW ? CONTROLS.beside : CONTROLS.around;
  const [width, height] = [window.width - controls.width, window.height - controls.height];
  const upright = Math.min(width / board.width, height / board.height);
  const turned = Math.min(width / board.height, height / board.width);
  return upright < ROOMY_CELL_PX && turned > upright * WORTHWHILE_GAIN;
}
