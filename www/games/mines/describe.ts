import { presets } from "#presets/mines";
import type { GameDescription } from "../../play/contract";
import { formatTenths, t } from "../../text";

export function presetOf(mode: string) {
  return presets.boards.find(({ modes }) => modes.includes(mode));
}

/** A key reads `30x16/99`, with `/random` after it for a deal that may need a guess. */
function modeName(mode: string): string {
  const [sides = "", mines, random] = mode.split("/");
  if (!mines) return mode;
  const preset = presetOf(mode);
  const size = sides.replace("x", "×");
  const board = preset ? [t.mines[preset.name], size] : [size, t.mines.count(Number(mines))];
  return [...board, random ? t.mines.random : t.mines.fair].join(" · ");
}

export default {
  scoreMeasure: "timeMs",
  measures: ["threeBvPerSecond", "efficiency"],
  modeName,
  formatScore: formatTenths,
} satisfies GameDescription;
