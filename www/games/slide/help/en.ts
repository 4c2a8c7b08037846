import { byDevice } from "../../../text/device";

/** One for each picture in `pictures.svg`. */
export const steps = [
  "Put the tiles in order, with the gap last.",
  byDevice(
    "Tap or drag a tile in line with the gap.",
    "Click a tile in line with the gap, or use the arrow keys.",
  ),
  "Finish the top row first, and work down.",
  "Stuck? Hint shows the way, and the lessons teach it.",
  "Fewer moves earn more stars.",
];

export const keys = "Arrows or WASD slide a tile, H gives a hint and P peeks.";
