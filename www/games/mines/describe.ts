import { presets } from "#presets/mines";
import type { GameDescription } from "../../play/contract";
import { formatTenths, t, wordsFor } from "../../text";

export function presetOf(mode: string) {
  return [...presets.classic, ...presets.ladder].find(({ modes }) => modes.includes(mode));
}

/** A key reads `30x16/99`, and then `/random` or its logic, unless it is simply fair. */
function modeName(mode: string): string {
  const [sides = "", mines, deal = "fair"] = mode.split("/");
  if (!mines) return mode;
  const preset = presetOf(mode);
  const size = sides.replace("x", "×");
  const board = preset ? [t.mines[preset.name], size] : [size, t.mines.count(Number(mines))];
  return [...board, wordsFor(deal, t.mines.deals)].join(" · ");
}

function briefName(mode: string): string {
  const [sides = "", , deal = "fair"] = mode.split("/");
  return `${sides.replace("x", "×")} · ${wordsFor(deal, t.mines.deals)}`;
}

export default {
  scoreMeasure: "timeMs",
  measures: ["threeBvPerSecond", "efficiency"],
  modeName,
  briefName,
  formatScore: formatTenths,
} satisfies GameDescription;
