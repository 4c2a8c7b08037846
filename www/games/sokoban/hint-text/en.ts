import { english } from "../../../text/plural";

const pushes = english.counted({ one: "push", other: "pushes" });

export const sokobanHints = {
  solvable: (left: number) => `Still solvable: ${pushes(left)} to go.`,
  pushIt: (way: string) => `Push the marked box ${way}.`,
  nextPush: "Push it",
  playRest: "Play the rest",
  lost: "This position cannot be won.",
  goBack: "Undo until it can be won",
  unsolvable: "This level cannot be solved.",
  outOfTime: "No solution found in time.",
  thinkLonger: "Think longer",
  retrace: "Undo to a known way",
};

declare module "../../../text/table" {
  interface Sections {
    sokobanHints: typeof sokobanHints;
  }
}
