// A size and a kind of shuffle, as the sheets choose them.
import { modeOf, type SlideMode, slideIdOfMode, slideMode } from "#engine/slide";
import { presets } from "#presets/slide";
import type { Size } from "../../board/geometry";
import type { Play } from "../../play/contract";
import { settings } from "../../settings";
import { chosenMode } from "./stores";
import { t } from "./text";

export const SIDES = { min: presets.shortestSide, max: presets.longestSide };

export function sizeName({ width, height }: Size): string {
  return `${width}×${height}`;
}

export function sizeOfMode(key: string): string {
  const mode = slideMode(key);
  return mode ? sizeName(mode) : key;
}

export function modeName(key: string): string {
  const kind = slideMode(key)?.kind ?? "full";
  return kind === "full" ? sizeOfMode(key) : `${sizeOfMode(key)} · ${t.slide.kinds[kind]}`;
}

/** A typed board is followed by a full shuffle. */
export function modeOfPlay(play: Play): SlideMode {
  const { width = 3, height = 3, kind = "full" } = slideMode(modeOf(play.game)) ?? {};
  return { width, height, kind: kind === "typed" ? "full" : kind };
}

export function presetMode(name: "gentle" | "easy"): string {
  return presets.ladder.find((preset) => preset.name === name)?.mode ?? "";
}

export function firstId(): string {
  const first = presetMode(settings.isRelaxed.get() ? "gentle" : "easy");
  return slideIdOfMode(chosenMode.get() || first);
}

export function startMode(play: Play, key: string): void {
  chosenMode.set(key);
  play.newGame(slideIdOfMode(key));
}
