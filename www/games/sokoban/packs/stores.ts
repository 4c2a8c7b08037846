// Imported packs as they are stored. Both stores use one key, a hash of the pack's boards.
import { array, type InferOutput, number, object, optional, string } from "valibot";
import { type Kind, originalKey, union } from "../../../storage/merging";

const levelSchema = object({
  title: string(),
  author: string(),
  comment: optional(string()),
  board: string(),
  solutions: array(string()),
});

const coverSchema = object({
  title: string(),
  /** What the file says of the whole pack. */
  comment: optional(string()),
  added: number(),
  firstBoard: string(),
  /** Each level's `boardKey`, by which its progress is kept. */
  boardKeys: array(string()),
});

export type Level = InferOutput<typeof levelSchema>;
export type Cover = InferOutput<typeof coverSchema>;

export const packs: Kind<Level[]> = {
  name: "sokoban-pack",
  version: 1,
  schema: array(levelSchema),
  merge(here, other) {
    if (holds(here, other)) return here;
    // The cover here lists the boards in this order.
    const merged = withDetailsOf(here, other);
    return holds(other, here) && holds(merged, other) ? merged : undefined;
  },
  familyOf: originalKey,
};

/** What the list of packs shows, so that it need not load their levels. */
export const covers: Kind<Cover> = {
  name: "sokoban-cover",
  version: 1,
  schema: coverSchema,
  merge: (here, { comment }) => (comment && !here.comment ? { ...here, comment } : here),
  things: () => ({}),
  partOf: packs,
};

/** Whether a pack has every board, title, author, comment and solution of another. */
function holds(levels: Level[], others: Level[]): boolean {
  const detailsOf = ({ board, title, author, comment, solutions }: Level) =>
    [
      "",
      title && `title ${title}`,
      author && `by ${author}`,
      comment ? `comment ${comment}` : "",
      ...solutions,
    ].map((detail) => `${detail}\n${board}`);
  const details = new Set(levels.flatMap(detailsOf));
  return others.flatMap(detailsOf).every((detail) => details.has(detail));
}

/** These levels, with the titles, authors, comments and solutions that only another copy of them has. */
export function withDetailsOf(levels: Level[], others: Level[]): Level[] {
  // A pack can hold one board twice, and the copies then pair up in order.
  const byBoard = new Map<string, Level[]>();
  for (const other of others.toReversed()) {
    const copies = byBoard.get(other.board) ?? [];
    copies.push(other);
    byBoard.set(other.board, copies);
  }
  return levels.map((level) => {
    const other = byBoard.get(level.board)?.pop();
    if (!other) return level;
    const [title, author] = [level.title || other.title, level.author || other.author];
    const comment = level.comment || other.comment;
    const solutions = union(level.solutions, other.solutions);
    return { ...level, title, author, ...(comment && { comment }), solutions };
  });
}
