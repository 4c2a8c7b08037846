// What Minesweeper stores besides its games and results.
import { number } from "valibot";
import type { Format } from "../../storage/format";
import { mergingInto } from "../../storage/outbox";

/** By lesson: how many of its drills were answered rightly. */
export const drillsPassed: Format<number> = {
  name: "mines-lesson",
  version: 1,
  schema: number(),
  merge: Math.max,
};

export const saveDrillsPassed = mergingInto(drillsPassed);

export default [drillsPassed];
