// What Minesweeper stores besides its games and results.
import { number } from "valibot";
import type { Kind } from "../../storage/merging";
import { mergingInto } from "../../storage/outbox";

/** By lesson: how many of its drills were answered rightly. */
export const drillsPassed: Kind<number> = {
  name: "mines-lesson",
  version: 1,
  schema: number(),
  merge: Math.max,
};

export const saveDrillsPassed = mergingInto(drillsPassed);

export default [drillsPassed];
