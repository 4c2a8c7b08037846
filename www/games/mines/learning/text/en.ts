import { byDevice, TAP } from "../../../../text/device";
import { english } from "../../../../text/plural";

const { formFor } = english;
/** A title, what to do, and what to say after a touch elsewhere. */
type Step = [string, string, string];

export const learning = {
  guide: {
    title: "First steps",
    skip: "Skip",
    steps: {
      dig: [
        `${TAP} the ringed cell to dig it.`,
        "The first dig is always safe.",
        `${TAP} briefly, on the ring.`,
      ] as Step,
      flag: [
        "Hold the ringed cell to flag it.",
        "A number counts the mines round it. The 1 above touches only this cell.",
        `That cell is a mine. ${byDevice("Hold it, or turn on Flag and tap.", "Right-click it.")}`,
      ] as Step,
      chord: [
        `${TAP} the ringed 1.`,
        "It has its flag, so that digs its other neighbours.",
        `${TAP} the number itself.`,
      ] as Step,
      finish: [
        "Dig the last safe cell.",
        "The new 1 has its mine too, so the ringed cell is safe.",
        `${TAP} briefly, on the ring.`,
      ] as Step,
    },
    done: "That is the whole game. Lessons teach the patterns.",
  },
  lesson: (name: string) => `Lesson: ${name}`,
  lessons: {
    "one-clue":
      "A number with just enough cells left makes them mines. One with all its mines makes the rest safe.",
    "one-one":
      "A 1 at the end of a wall shares its mine with the next 1, so the third cell is safe.",
    "one-two": "Beside a 1, a 2 needs the cell on its far side, and the 1’s far cell is safe.",
    "one-two-one": "Along a wall, the mines of 1-2-1 face the two 1s.",
    "one-two-two-one": "Along a wall, the mines of 1-2-2-1 face the two 2s.",
    reducing: "Take the mines you know off each number, and a plain 1-1 or 1-2 is left.",
    hole: "A number in a hole shares its two sides with the one outside, which settles the cells beyond.",
    corner:
      "Round a corner, count what two numbers share. The cells that only one touches make up the difference.",
    chain:
      "Suppose a cell is a mine, and follow the numbers. If one cannot be met, the cell is safe.",
    counting: "Near the end, if the numbers use up all the mines left, every other cell is safe.",
  },
  solved: "solved",
  progress: (count: number, wanted: number) => `${count} of ${wanted}`,
  isLearnt: "✓ Learnt",
  task: "Dig a safe cell, or flag a mine.",
  taskHow: "The ringed numbers prove one.",
  proved: "Right!",
  unproved: "That was a guess.",
  disproved: "The clues say otherwise.",
  learnt: "Lesson learnt!",
  drillsGoOn: "The drills go on for as long as you like.",
  nextLesson: "Next lesson",
  nextDrill: "Next",
  showMe: "Show me",
  review: {
    guesses: (count: number) => formFor(count, { one: "guess", other: "guesses" }),
    wrongFlags: (count: number) => formFor(count, { one: "wrong flag", other: "wrong flags" }),
    previous: "Previous",
    next: "Next",
    flawless: "Every move was proved.",
    nothing: "No guess, no wrong flag and no long think.",
    partial: "Some moves were too tangled to judge.",
    needlessGuess: (percent: number) => `You took a ${percent}% risk, and did not need to.`,
    forcedGuess: (percent: number) => `You had to guess, and took a ${percent}% risk.`,
    dugProvedMine: "The clues proved this a mine.",
    wrongFlag: "You flagged a safe cell.",
    longThink: (seconds: number) => `You thought for ${seconds} s here.`,
    wasBest: "It was the best guess.",
    bestWas: "The ? was our choice.",
    practise: "Practise",
  },
};

declare module "../../../../text/table" {
  interface Sections {
    learning: typeof learning;
  }
}
