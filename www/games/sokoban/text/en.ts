import { byDevice } from "../../../text/device";
import { english } from "../../../text/plural";

const PUSHES = { one: "push", other: "pushes" };
const pushes = english.counted(PUSHES);
const moves = english.counted({ one: "move", other: "moves" });

export const sokoban = {
  modes: {
    campaign: "Campaign",
    round: "Classic rounds",
    easy: "Easy",
    medium: "Medium",
    hard: "Hard",
    custom: "Other levels",
  },
  freshLevel: "A fresh level",
  freshLevels: "Fresh levels",
  level: (number: number) => `Level ${number}`,
  round: (number: number, total: number) => `Round ${number} of ${total}`,
  untitled: "Untitled level",
  pushes: (count: number) => english.formFor(count, PUSHES),
  overPar: (extra: number) => (extra === 0 ? "par" : `par +${extra}`),
  tally: (moved: number, pushed: number) => `${moves(moved)}, ${pushes(pushed)}.`,
  cells: {
    wall: "wall",
    floor: "floor",
    outside: "outside",
    goal: "goal",
    box: "box",
    stuck: "stuck box",
    keeper: "keeper",
    target: "can push here",
  },
  tip: "Push every box onto a goal.",
  tipText: byDevice("Swipe, tap the floor or drag a box.", "Use the arrow keys, or drag a box."),
  lessons: {
    turn: "Walk round a box to push it another way.",
    order: "Order matters: fill the far goal first.",
    away: "A box may have to go away from its goal first.",
    "off-goal": "A box on a goal may have to move again.",
    park: "Park one box out of the way for later.",
  },
  chooseTarget: "Now choose where the box goes.",
  refusals: {
    wallAhead: ["A wall blocks that box.", "Walk round, and push it from another side."],
    boxAhead: ["Another box blocks that one.", "You can push only one at a time."],
    noRoomBehind: ["There is no room to stand behind it.", "You can push a box, but not pull it."],
    cannotGoThere: ["That box cannot get there now."],
    cannotPush: ["That box cannot be pushed now."],
    cannotWalk: ["No way there."],
  },
  stuck: "A box is stuck.",
  dead: "It can reach no goal from there.",
  frozen: "It is wedged off its goal.",
  unstick: "Undo that push",
  solved: "Solved!",
  perfect: "Perfect: the fewest pushes possible.",
  allCleared: "All cleared!",
  nextLevel: "Next level",
  nextRound: "Next round",
  levels: "Levels",
  copyMoves: "Copy moves",
  pasteMoves: "Paste moves",
  solutions: "Solutions",
  bookmarks: "Bookmarks",
  shorten: "Shorten this",
  edit: "Edit",
  editCopy: "Edit a copy",
  toBeat: "to beat",
};

declare module "../../../text/table" {
  interface Sections {
    sokoban: typeof sokoban;
  }
}
