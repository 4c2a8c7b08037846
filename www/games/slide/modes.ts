// A size and a kind of shuffle, as the sheets choose them.
import { modeOf, type SlideMode, slideIdOfMode, slideMode, slideModeKey } from "#engine/slide";
import { presets } from "#presets/slide";
import type { Play } from "../../play/contract";
import { chosenMode } from "./stores";
import { t } from "./text";

export const SIDES = { min: presets.shortestSide, max: presets.longestSide };

export function sizeName({ width, height }: Omit<SlideMode, "kind">): string {
  return `${width}×${height}`;
}

export function modeName(key: string): string {
  const mode = slideMode(key);
  if (!mode) return key;
  return mode.kind === "full" ? sizeName(mode) : `${sizeName(mode)} · ${t.slide.kinds[mode.kind]}`;
}

/** A typed board is followed by a full shuffle. */
export function modeOfPlay(play: Play): SlideMode {
  const { width = 3, height = 3, kind = "full" } = slideMode(modeOf(play.game)) ?? {};
  return { width, height, kind: kind === "typed" ? "full" : kind };
}

export function startMode(play: Play, mode: SlideMode): void {
  const key = slideModeKey(mode);
  chosenMode.set(key);
  play.newGame(slideIdOfMode(key));
}
