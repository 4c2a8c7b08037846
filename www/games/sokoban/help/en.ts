import { byDevice } from "../../../text/device";

/** One for each picture in `pictures.svg`. */
export const steps = [
  "Push every box onto a goal. You cannot pull.",
  byDevice(
    "Swipe to step, or tap where you want to walk.",
    "The arrow keys step. Click where you want to walk.",
  ),
  "Drag a box to where it should go.",
  "A red box is stuck for good: undo.",
  "Par is the fewest pushes possible. It earns three stars.",
];

export const keys =
  "The arrows or WASD step, and H hints. Tab to the board, then the arrows and Enter pick a cell.";
