import { english } from "../../text/plural";

const { counted, formFor } = english;
const units: Record<string, { one: string; other: string }> = {
  moves: { one: "move", other: "moves" },
  pushes: { one: "push", other: "pushes" },
  slides: { one: "slide", other: "slides" },
  score: { one: "point", other: "points" },
};
const unit = (measure: string, count: number) => formFor(count, units[measure] ?? { other: "" });
const amount = (measure: string) => (count: number) => `${count} ${unit(measure, count)}`;

export const result = {
  stars: (count: number) => `${count} of 3 stars`,
  measures: {
    timeMs: "time",
    moves: "moves",
    pushes: "pushes",
    overPar: "over par",
    score: "score",
    length: "length",
    efficiency: "efficiency",
    threeBvPerSecond: "3BV/s",
    slides: "slides",
    tilesPerSecond: "tiles a second",
  },
  unit,
  amounts: {
    timeMs: (seconds: number) => `${seconds} s`,
    moves: amount("moves"),
    pushes: amount("pushes"),
    overPar: amount("pushes"),
    score: amount("score"),
    length: counted({ one: "cell", other: "cells" }),
  },
  firstWin: "Your first win!",
  firstScore: "Your first score!",
  details: "Details",
  noRecord: "Assisted, so it sets no record.",
  newBestBy: (gap: string) => `A new best, by ${gap}!`,
  isBest: "That equals your best.",
  isBestTime: "Your best time!",
  bestTime: (time: string) => `Best time: ${time}.`,
  fastest: "best time",
  behindBest(gap: string, measure: string) {
    const behind: Partial<Record<string, string>> = { timeMs: "slower than", score: "short of" };
    return `${gap} ${behind[measure] ?? "more than"} your best.`;
  },
  averageOf: (count: number) => `average of ${count}`,
  better: (gap: string) => `${gap} better than your average.`,
  worse: (gap: string) => `${gap} off your average.`,
  starAtMost: (stars: number, limit: string) => `${stars} stars at ${limit} or less.`,
  starAtLeast: (stars: number, limit: string) => `${stars} stars at ${limit}.`,
  challenge: "Challenge",
  sendBack: "Send back",
  withSound: "Play with sound",
  you: "You",
  aFriend: "A friend",
  withHelp: "with help",
  hadHelp: "With help.",
  hadSeenBoard: "The board had been seen before.",
  verdicts: {
    /** No name means the player. */
    margin: (winner: string | undefined, gap: string) => `${winner ?? "You"} won by ${gap}.`,
    onlyFinisher: (winner: string | undefined) =>
      `${winner ?? "You"} won, as the only one to finish.`,
    tie: "A dead heat.",
    noFinisher: "Neither finished.",
  },
  raceChart: (times: string) => `Progress over time: ${times}`,
  raceBar: (own: number, rival: string, theirs: number) => `You ${own}%, ${rival} ${theirs}%`,
  send: {
    about: "Whoever opens the link races your game on the same board.",
    aboutUnchecked: "Your moves do not fit in a link, so it holds only your result and pace.",
    name: "Your name (optional)",
    link: "The link",
    qrCode: "QR code",
    qrLabel: "The link as a QR code",
    copyPicture: "Copy the picture",
    challengeText: "Can you beat this?",
    replyText: "Here is how our race ended.",
  },
  replay: {
    position: "Time in the replay",
    speed: (times: number) => `Speed ×${times}`,
    play: "Play",
    back: "Step back",
    step: "Step",
    playFromHere: "Play from here",
    ended: "The end of the replay.",
    review: "Review",
    tryIt: "Play this board",
  },
};

declare module "../../text/table" {
  interface Sections {
    result: typeof result;
  }
}
