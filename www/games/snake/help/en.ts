import { byDevice } from "../../../text/device";

/** One for each picture in `pictures.svg`. */
export const steps = [
  byDevice("Swipe anywhere to steer.", "Steer with the arrow keys."),
  "Eat apples to score, and to grow.",
  "Keep off the walls, and off yourself.",
  "Stages are short games with a goal. Modes has the twists.",
  "The autopilot can play for you.",
];

export const keys =
  "The arrows or WASD steer, Space pauses, H is the autopilot and + speeds it up.";
