import { english } from "../../../text/plural";

export const snake = {
  score: "score",
  points: english.counted({ one: "point", other: "points" }),
  bonusSeconds: (count: number) =>
    english.formFor(count, { one: "bonus second", other: "bonus seconds" }),
  swipeToStart: "Swipe to start",
  keyToStart: "Press an arrow key to start",
  tip: "Eat apples, and don’t crash.",
  paused: "Paused",
  howToResume: "Tap or steer to go on.",
  resume: "Resume",
  autopilot: "Autopilot",
  offer: {
    title: "Hand over to the autopilot?",
    text: "This run would set no record.",
    accept: "Hand over",
    decline: "Keep playing",
  },
  haste: (times: number) => `Speed ×${times}`,
  hitWall: "You hit the wall.",
  hitItself: "You ran into yourself.",
  filled: "The board is full!",
  replayLast: "Replay the last game",
  noReplay: "There is no finished game to replay.",
  modes: "Modes",
  ground: "Board",
  grounds: {
    walls: "Walls",
    wrap: "Wrap",
    tunnel: "Tunnel",
    pillars: "Pillars",
    corners: "Corners",
    mill: "Mill",
    rooms: "Rooms",
  },
  speed: "Speed",
  speeds: { slow: "Slow", normal: "Normal", fast: "Fast", rising: "Rising" },
  size: "Size",
  sizes: { small: "Small", medium: "Medium", large: "Large", classic: "Classic" },
  bonusFruit: "Bonus fruit",
  withBonus: "Bonus",
  pad: "Arrow buttons",
  bestHere: (score: number) => `Your best in this mode is ${score}.`,
  noBest: "No best score in this mode yet.",
  errors: {},
};

declare module "../../../text/table" {
  interface Sections {
    snake: typeof snake;
  }
}
