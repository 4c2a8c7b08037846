import type { SokobanLevel } from "#engine/sokoban";

/** The key of the draft that this level was made from, if it was. */
export function draftKeyOf({ pack }: SokobanLevel): string | undefined {
  return /^own\.(\w+)$/.exec(pack)?.[1];
}
