// A mode in words.
import { minesMode } from "#engine/mines";
import { presets } from "#presets/mines";
import { wordsFor } from "../../text";
import { t } from "./text";

export function presetOf(key: string) {
  return [...presets.classic, ...presets.ladder].find(({ modes }) => modes.includes(key));
}

export function modeName(key: string): string {
  const [mode, preset] = [minesMode(key), presetOf(key)];
  if (!mode) return key;
  const size = `${mode.width}×${mode.height}`;
  const board = preset ? [t.mines[preset.name], size] : [size, t.mines.count(mode.mines)];
  return [...board, wordsFor(mode.deal, t.mines.deals)].join(" · ");
}

export function briefName(key: string): string {
  const mode = minesMode(key);
  return mode ? `${mode.width}×${mode.height} · ${wordsFor(mode.deal, t.mines.deals)}` : key;
}
