export const steps = [
  "Swipe anywhere to steer. Bend one stroke to turn twice without lifting.",
  "Each apple scores 1 and makes you longer. A bonus star scores 5 until its ring runs out.",
  "Hitting a wall or yourself ends the game. Fill the board to win.",
  "The autopilot plays for you, and sets no record. Swipe to take over.",
  "Stages has 24 short games with a goal. Modes has twists, mazes, skins and arrow buttons.",
];

export const keys =
  "The arrows or WASD steer, Space pauses, H is the autopilot and + speeds it up.";
