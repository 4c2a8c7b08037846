// A refusal in words, with where the trouble is.
import type { Details } from "#full";
import { codeOf, detailsOf } from "../errors";
import { explain, joinSentences, t } from "./index";

export function explainWhere(error: unknown): string {
  const details = detailsOf(error) ?? {};
  const sentences = [explain(error), ...particulars(details), placeOf(codeOf(error), details)];
  return joinSentences(sentences);
}

function particulars({ text, repeated, tooLarge, missing, step, equivalent }: Details) {
  const words = t.reading;
  return [
    text !== undefined && words.unread(text),
    repeated !== undefined && words.repeated(repeated),
    tooLarge !== undefined && words.tooLarge(tooLarge),
    missing !== undefined && words.missing(missing),
    step !== undefined && words.blockedStep(step),
    equivalent !== undefined && words.gapFirst,
  ];
}

function placeOf(code: string | undefined, { row, column, found, expected }: Details) {
  const words = t.reading;
  if (found !== undefined && expected !== undefined) {
    if (row !== undefined) return words.rowLength(row, found, expected);
    if (code === "box-count") return words.boxesAndGoals(found, expected);
  }
  if (row === undefined) return undefined;
  if (column === undefined) return words.inRow(row);
  return code === "open-level" ? words.gapInWall(row, column) : words.inCell(row, column);
}
