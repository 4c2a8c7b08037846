import { byDevice } from "../../../text/device";
import { english } from "../../../text/plural";

export const snake = {
  score: "score",
  points: english.counted({ one: "point", other: "points" }),
  bonusSeconds: (count: number) =>
    english.formFor(count, { one: "bonus second", other: "bonus seconds" }),
  howToStart: byDevice("Swipe to start", "Press an arrow key to start"),
  tip: "Eat apples, and don’t crash.",
  paused: "Paused",
  howToResume: byDevice("Tap or steer to go on.", "Press Space, or steer, to go on."),
  resume: "Resume",
  autopilot: "Autopilot",
  haste: (times: number) => `Speed ×${times}`,
  hitWall: "You hit the wall.",
  hitItself: "You ran into yourself.",
  filled: "The board is full!",
  replayLast: "Replay the last game",
  grounds: {
    walls: "Walls",
    wrap: "Wrap",
    tunnel: "Tunnel",
    pillars: "Pillars",
    corners: "Corners",
    mill: "Mill",
    rooms: "Rooms",
  },
  speeds: { slow: "Slow", normal: "Normal", fast: "Fast", rising: "Rising" },
  sizes: { small: "Small", medium: "Medium", large: "Large", classic: "Classic" },
  withBonus: "Bonus",
  pad: "Arrow buttons",
  couldHaveLived: "Could I have lived?",
  apples: english.counted({ one: "apple", other: "apples" }),
  toGoal: (goal: number) => `Goal ${goal}`,
  twists: {
    portals: "Portals",
    rubble: "Rubble",
    poison: "Poison",
    flip: "Flip",
    peaceful: "Peaceful",
  },
  stages: "Stages",
  stage: (stage: number) => `Stage ${stage}`,
  errors: {},
};

declare module "../../../text/table" {
  interface Sections {
    snake: typeof snake;
  }
}
