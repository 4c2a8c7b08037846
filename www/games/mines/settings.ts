import { boolean, minValue, number, optional, pipe } from "valibot";
import type { Size } from "../../board/geometry";
import { setting } from "../../settings";

export const holdDigs = setting("mines.holdDigs", boolean(), true);
export const usesQuestionMarks = setting("mines.questionMarks", boolean(), false);
export const fadesFinished = setting("mines.fadesFinished", boolean(), false);

/** The width of a cell that the player last chose for boards of this size. 0 shows one whole. */
export function chosenZoom({ width, height }: Size) {
  return setting(`mines.zoom.${width}x${height}`, optional(pipe(number(), minValue(0))), undefined);
}
