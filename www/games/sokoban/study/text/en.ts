import { english } from "../../../../text/plural";

const pushes = english.counted({ one: "push", other: "pushes" });
const moves = english.counted({ one: "move", other: "moves" });

export const study = {
  pasteHere: "The letters L, U, R and D, from this level’s start",
  playMoves: "Play them",
  watch: "Watch",
  copy: "Copy",
  yourBest: "Your best",
  fewestPushes: "Your fewest pushes",
  fewestMoves: "Your fewest moves",
  withHelp: "With help",
  shortened: "Shortened by the solver",
  fromFile: "From the level’s file",
  noSolutions: "Win this level, and your solution is kept here.",
  aboutWatching: "While you watch, you can stop anywhere and play on from there.",
  fewestOf: "Aim for",
  aims: { pushes: "Fewest pushes", moves: "Fewest moves" },
  proved: { pushes: "No solution has fewer pushes.", moves: "No solution has fewer moves." },
  unbeaten: "Yours could not be beaten.",
  noneFound: "No shorter way was found.",
  thinkLonger: "Think longer",
  saves(moved: number, pushed: number) {
    const counts = (sign: number) =>
      [pushed * sign > 0 && pushes(pushed * sign), moved * sign > 0 && moves(moved * sign)]
        .filter(Boolean)
        .join(" and ");
    return counts(-1) ? `Saves ${counts(1)}, for ${counts(-1)} more.` : `Saves ${counts(1)}.`;
  },
  recordStays: "Your record stays as you played it.",
  stretch: (first: number, last: number) => `Your moves ${first} to ${last}`,
  markHere: "Bookmark this position",
  bookmarked: "Bookmarked.",
  noBookmarks: "A bookmark keeps a position to return to, even after a restart.",
  bookmarkRemoved: "Bookmark removed.",
  lines: "Lines you tried",
  noLines: "When you undo and try another way, the old way is kept here.",
};

declare module "../../../../text/table" {
  interface Sections {
    study: typeof study;
  }
}
