export const snakeSheets = {
  noReplay: "There is no finished game to replay.",
  ground: "Board",
  speed: "Speed",
  size: "Size",
  bonusFruit: "Bonus fruit",
  bestHere: (best: string) => `Your best in this mode is ${best}.`,
  noBest: "No best score in this mode yet.",
  twist: "Twist",
  noTwist: "None",
  apples: "Apples",
  goal: "Goal",
  noGoal: "Endless",
  surprise: "Surprise me",
  skin: "Skin",
  skins: { grass: "Grass", adder: "Adder", coral: "Coral", river: "River", dusk: "Dusk" },
  scenery: "Ground",
  sceneries: { meadow: "Orchard", quarry: "Quarry", cave: "Caves", lake: "Lake" },
  starsOf: (stars: number, all: number) => `${stars} of ${all} stars`,
  wayOut: (steps: number) =>
    steps === 1 ? "Yes, right up to the last step." : `Yes, ${steps} steps before the end.`,
  followDots: "Tap to try, and follow the dots. It sets no record.",
  noWayOut: "The autopilot found no way out either.",
};

declare module "../../../text/table" {
  interface Sections {
    snakeSheets: typeof snakeSheets;
  }
}
