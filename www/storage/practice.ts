// The errors of a player's latest games, and the puzzles that come back from them.
import { array, type InferOutput, number, object, optional, record, string } from "valibot";
import { addDays, dateAt } from "../links/calendar";
import { noteOn } from "./boards";
import { dayOf } from "./daily-results";
import type { Entries } from "./entries";
import { type Kind, mergeRecords } from "./merging";
import { mergingInto } from "./outbox";
import { slotsOf } from "./saves";

const puzzleSchema = object({
  /** The engine's save of the position before the mistake, and where that was made. */
  before: string(),
  cell: object({ x: number(), y: number() }),
  boardKeys: array(string()),
  /** The date whose daily board it was. */
  day: optional(string()),
  /** For a level that help does not stay with: the pushes that leave no record to set. */
  par: optional(number()),
});
const noteSchema = object({
  at: number(),
  /** Each kind of error in that game, with the topic of its lesson. */
  errors: array(object({ kind: string(), lesson: optional(string()) })),
  puzzle: optional(puzzleSchema),
  /** How often it has been shown, how many of the latest were right, and when it last was. */
  answers: optional(object({ count: number(), rightInARow: number(), at: number() })),
});

export type PracticeNote = InferOutput<typeof noteSchema>;
/** By board key. */
export type PracticeNotes = Record<string, PracticeNote>;

export const PUZZLES_A_DAY = 3;
const GAMES_TO_JUDGE_BY = 20;
const NOTES_KEPT = 40;
const PUZZLES_KEPT = 12;
/** The days until a puzzle returns, by its right answers in a row. After those it retires. */
const GAPS_IN_DAYS = [1, 4];

/** Keys are the games' names. Play keeps only the latest notes, and a restore removes none. */
export const practice: Kind<PracticeNotes> = {
  name: "practice",
  version: 1,
  schema: record(string(), noteSchema),
  merge: (here, other) => mergeRecords(here, other, mergeNotes),
  update: (here, next) => pruned(mergeRecords(here, next, mergeNotes)),
  things: (notes) => notes,
};

export const savePractice = mergingInto(practice);

function mergeNotes(here: PracticeNote, other: PracticeNote): PracticeNote {
  const isNew = ({ kind }: { kind: string }) => here.errors.every((error) => error.kind !== kind);
  const isFurther = (other.answers?.count ?? 0) > (here.answers?.count ?? 0);
  return {
    at: here.at,
    errors: [...here.errors, ...other.errors.filter(isNew)],
    puzzle: here.puzzle ?? other.puzzle,
    answers: isFurther ? other.answers : here.answers,
  };
}

function isRetired({ answers }: PracticeNote): boolean {
  return (answers?.rightInARow ?? 0) >= GAPS_IN_DAYS.length;
}

/** A puzzle that is being learnt is kept before a newer one that has not been seen. */
function pruned(notes: PracticeNotes): PracticeNotes {
  const lastUsed = (note: PracticeNote) => note.answers?.at ?? note.at;
  const latestFirst = Object.entries(notes).sort(
    ([, one], [, other]) => lastUsed(other) - lastUsed(one),
  );
  const puzzles = latestFirst
    .map(([, note]) => note)
    .filter((note) => note.puzzle && !isRetired(note))
    .sort((one, other) => Number(!one.answers) - Number(!other.answers))
    .slice(0, PUZZLES_KEPT);
  const kept = latestFirst.flatMap(([key, note], place) => {
    if (puzzles.includes(note)) return [[key, note] as const];
    return place < NOTES_KEPT ? [[key, { ...note, puzzle: undefined }] as const] : [];
  });
  return Object.fromEntries(kept);
}

/** The note after a showing. One that is skipped counts as missed. */
export function answered(note: PracticeNote, isRight: boolean, at: number): PracticeNote {
  const { count = 0, rightInARow = 0 } = note.answers ?? {};
  return { ...note, answers: { count: count + 1, rightInARow: isRight ? rightInARow + 1 : 0, at } };
}

/** For a position that makes no puzzle. It takes none of the day's turns. */
export function retired(note: PracticeNote): PracticeNote {
  const count = (note.answers?.count ?? 0) + 1;
  return { ...note, answers: { count, rightInARow: GAPS_IN_DAYS.length, at: 0 } };
}

export interface DuePuzzle {
  readonly game: string;
  readonly key: string;
  readonly note: PracticeNote;
  readonly puzzle: NonNullable<PracticeNote["puzzle"]>;
}

/** What is left of a day's practice, and how many puzzles have been shown on it. */
export async function practiceOn(entries: Entries, date: string) {
  const all = [...(await entries.all(practice))].flatMap(([game, notes]) =>
    Object.entries(notes).map(([key, note]) => ({ game, key, note })),
  );
  const done = all.filter(({ note }) => note.answers && dateAt(note.answers.at) === date).length;
  // Those that have come back go first, and then the newest.
  all.sort(
    ({ note: one }, { note: other }) =>
      Number(!one.answers) - Number(!other.answers) || other.at - one.at,
  );
  const due: DuePuzzle[] = [];
  for (const { game, key, note } of all) {
    if (done + due.length >= PUZZLES_A_DAY) break;
    const found = note.puzzle && isDue(note, date) && { game, key, note, puzzle: note.puzzle };
    if (found && (await isOutOfPlay(entries, found, date))) due.push(found);
  }
  return { done, due };
}

function isDue({ answers }: PracticeNote, date: string): boolean {
  if (!answers) return true;
  const gap = GAPS_IN_DAYS[answers.rightInARow];
  return gap !== undefined && addDays(dateAt(answers.at), gap) <= date;
}

/** Whether its board can be shown at no cost to a record, or to the day's four. */
async function isOutOfPlay(entries: Entries, { game, key, puzzle }: DuePuzzle, date: string) {
  const { day, par } = puzzle;
  if (day && (day >= date || !(await dayOf(entries, day))?.games[game])) return false;
  const { best } = await noteOn(entries, game, key);
  const pushes = best?.isAssisted ? undefined : best?.ranks.pushes;
  if (par !== undefined && (pushes ?? Infinity) > par) return false;
  const slots = await slotsOf(entries, game);
  return !slots.some(({ state, boardKeys }) => state === "underway" && boardKeys.includes(key));
}

/** The error that most of the latest games had, once there are enough of them to tell. */
export function commonestError(notes: PracticeNotes = {}) {
  const games = Object.values(notes);
  const errors = games.flatMap((note) => note.errors);
  const kind = commonest(errors.map((error) => error.kind));
  if (games.length < GAMES_TO_JUDGE_BY || kind === undefined) return undefined;
  const ofKind = errors.filter((error) => error.kind === kind);
  const lesson = commonest(ofKind.flatMap((error) => error.lesson ?? []));
  return { kind, lesson, count: ofKind.length, games: games.length };
}

function commonest(values: readonly string[]): string | undefined {
  const countOf = (value: string) => values.filter((other) => other === value).length;
  return [...new Set(values)].sort((one, other) => countOf(other) - countOf(one))[0];
}
