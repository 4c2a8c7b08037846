import { english } from "../../text/plural";

const counted = (one: string, other = `${one}s`) => english.counted({ one, other });

export const records = {
  title: "Records",
  none: "No games yet.",
  played: "played",
  won: "won",
  best: "best",
  assisted: "assisted",
  unfinished: "not won",
  latest: (results: string) => `Latest results: ${results}`,
  export: "Export as CSV",
  winRate: "won",
  streak: (count: number) =>
    english.formFor(count, { one: "win in a row", other: "wins in a row" }),
  measure: "Measure",
  tooFew: "The chart begins after two finished games without help.",
  all: (count: number) => `All ${count} results`,
  lastGames: (count: number) => `Your last ${count} games`,
  better: (gap: string, games: number) => `${gap} better over your last ${games} games`,
  worse: (gap: string, games: number) => `${gap} worse over your last ${games} games`,
  chart: (measure: string, count: number, first: string, last: string) =>
    `Chart of ${measure} over ${count} games, from ${first} to ${last}`,
  aboutMeasures: {
    threeBvPerSecond: "3BV is the fewest taps that clear a board.",
    efficiency: "The fewest taps that clear the board, as a share of yours.",
    overPar: "Par is the fewest pushes possible.",
  },
  removed: "Removed from your records.",
  speltOut: "Boards from links, or typed",
};

export const challenges = {
  title: "A challenge",
  toBeat: (name: string) => `${name} set the mark to beat`,
  didNotFinish: (name: string) => `${name} did not finish, and stopped at`,
  noHelp: "no help",
  todaysBoard: "This is today’s puzzle. Your race counts for Today’s four.",
  dailyBoard: (date: string) => `This is the puzzle of ${date}. Your race counts for that day.`,
  sameBoard: "The same board, from the same start. You will see how far they had got as you play.",
  yourOwn: "This is your own challenge. Send its link to a friend.",
  unchecked:
    "Unchecked: the link had no room for the moves, so this race stays out of the running score.",
  start: "Start the race",
  watchFirst: "Watch their game first (counts as help)",
  watch: "Watch",
  seeResult: "See how your race ended",
  unfinished: "Not finished",
  rematch: "Rematch on a fresh board",
  all: "All challenges",
  none: "Finish a game and choose Challenge to race a friend.",
  scores: "Running score",
  score: (won: number, lost: number, tied: number) =>
    `${won} won · ${lost} lost${tied > 0 ? ` · ${tied} tied` : ""}`,
  states: { waiting: "Waiting for you", won: "You won", lost: "You lost", tied: "Tied" },
  isUnchecked: "unchecked",
  errors: {
    "damaged-challenge": "The challenge in it is cut short or altered. Ask for it again.",
    "newer-challenge": "It is from a newer release. Reload to update, and open it again.",
  },
};

export const backup = {
  title: "Backup",
  about: "One file holds your games, records, settings, level packs and photos.",
  make: "Make a backup",
  aboutRestoring: "Restoring adds a backup to what is here. Nothing is removed.",
  restoreFile: "Restore from a file",
  pasteHere: "Or paste a backup here",
  restoreText: "Restore pasted text",
  restored: "Backup restored",
  restoring: "Restoring",
  nothingChanged: "Nothing was changed.",
  outcomes: {
    added: (things: string) => `Added ${things}.`,
    updated: (things: string) => `Brought up to date: ${things}.`,
    known: (things: string) => `Skipped, as already here: ${things}.`,
    removed: (things: string) => `Skipped, as removed on this device: ${things}.`,
  },
  nothingNew: "Nothing in it was new.",
  unreadable: (count: number) =>
    `Skipped ${counted("entry", "entries")(count)}, damaged or from a newer release. What was skipped is kept, and goes into your next backup.`,
  kinds: {
    game: counted("unfinished game"),
    results: counted("result"),
    race: counted("challenge"),
    days: counted("day of dailies", "days of dailies"),
    boards: (count: number) => `your progress on ${counted("board")(count)}`,
    "sokoban-solutions": (count: number) => `solutions to ${counted("level")(count)}`,
    "sokoban-pack": counted("level pack"),
    "sokoban-draft": counted("level of your own", "levels of your own"),
    "sokoban-bookmarks": counted("bookmark"),
    "sokoban-shortened": (count: number) => `shorter solutions to ${counted("level")(count)}`,
    "mines-lesson": (count: number) => `your progress in ${counted("lesson")(count)}`,
    "slide-gallery": counted("solved picture"),
    photo: counted("photo"),
    setting: counted("setting"),
  },
  settingsKept: "Skipped the settings that differ from yours here.",
  useSettings: "Use the backup’s settings",
  mayBeErased:
    "A browser that is short of room may erase a site’s data, and Safari does after seven days without a visit.",
  safari:
    "Safari erases a site’s data after seven days without a visit. An app on the Home Screen is spared: tap Share, then Add to Home Screen. It starts empty, so make a backup here and restore it there.",
  askToKeep: "Ask this browser to keep my games",
  kept: "This browser will keep your games.",
  notKept: "This browser said no. A backup is the safe way.",
  errors: {
    "not-a-backup": "That is not a Fairsquare backup, or it is cut short.",
    "damaged-backup": "That backup is damaged.",
    "newer-backup": "That backup is from a newer release.",
    "backup-too-large": "That file is over 256 MB, too large for a backup.",
  },
};

declare module "../../text/table" {
  interface Sections {
    records: typeof records;
    backup: typeof backup;
    challenges: typeof challenges;
  }
}
