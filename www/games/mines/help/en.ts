import { byDevice } from "../../../text/device";

/** One for each picture in `pictures.svg`. */
export const steps = [
  byDevice(
    "Tap a cell to dig. Dig all the safe ones to win.",
    "Click a cell to dig. Dig all the safe ones to win.",
  ),
  "A number counts the mines that touch it.",
  byDevice("Press and hold to flag a mine.", "Right-click to flag a mine."),
  byDevice(
    "Tap a number that has its flags to dig the rest.",
    "Click a number that has its flags to dig the rest.",
  ),
  "You never need to guess. Hint shows why.",
];

export const keys =
  "Arrows move, Enter digs and F or a right click flags. M switches Flag, H hints, O shows the odds and L opens the lessons.";
