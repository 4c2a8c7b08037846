import { english } from "../../../text/plural";

export const days = {
  kinds: [
    "The gentlest day: about five minutes",
    "An easy day",
    "Halfway up the week",
    "A day with some bite",
    "A hard day",
    "The hardest day of the week",
    "Large and unhurried",
  ],
  about: "The same four deals for everyone, new each day. Finish any one to keep your streak.",
  catchUp: "A day to catch up. It fills the calendar, and leaves the streak as it is.",
  notYet: "This day has not come yet.",
  streak: "day streak",
  bestStreak: "best streak",
  fullDays: (count: number) =>
    english.formFor(count, { one: "day with all four", other: "days with all four" }),
  next: (game: string) => `Next: ${game}`,
  seeDay: "See your day",
  tryAgain: "Try again",
  practice: "Practice",
  practiceNote: "Practice: your first result stands for the day.",
  doneNote: (tries: number) =>
    `Done for the day, ${tries === 1 ? "at the first try" : `in ${tries} tries`}.`,
  tries: (count: number) => `${count} tries`,
  withHelp: "with help",
  caughtUp: "caught up",
  done: "Done",
  notDone: "not done",
  you: "You",
  friend: "Friend",
  unfinished: (game: string, date: string) => `${game} of ${date} is unfinished`,
  calendar: "Calendar",
  earlierMonth: "Earlier month",
  laterMonth: "Later month",
  onTheDay: "on the day",
  fullWeek: { full: "A full week!", perfect: "A perfect week: all four, every day!" },
  fullMonth: { full: "A full month!", perfect: "A perfect month: all four, every day!" },
  allDone: "All four done",
  untilTomorrow: (time: string) => `The next four come in ${time}.`,
  tomorrow: (kind: string) => `Tomorrow: ${kind}`,
  shareTitle: "Share your day",
  copyPicture: "Copy the picture",
  /** The engine names a level with two English words. */
  levelWords: {} as Partial<Record<string, string>>,
  levelName: (words: readonly string[]) => words.join(" "),
  errors: { "damaged-day": "It names no day, or the results in it are altered." },
};

declare module "../../../text/table" {
  interface Sections {
    days: typeof days;
  }
}
