// A size and a kind of shuffle, as the sheets choose them.
import { modeOf, slideIdOfMode } from "#engine/slide";
import { presets } from "#presets/slide";
import type { Play } from "../../play/contract";
import { chosenMode } from "./stores";

export const SIDES = { min: presets.shortestSide, max: presets.longestSide };

export interface Mode {
  width: number;
  height: number;
  kind: "gentle" | "full" | "relay";
}

export function modeOfPlay(play: Play): Mode {
  const [width, height, kind] = modeOf(play.game).split(/[x-]/);
  const known = kind === "gentle" || kind === "relay" ? kind : "full";
  return { width: Number(width), height: Number(height), kind: known };
}

export function startMode(play: Play, { width, height, kind }: Mode): void {
  const key = `${width}x${height}${kind === "full" ? "" : `-${kind}`}`;
  chosenMode.set(key);
  play.newGame(slideIdOfMode(key));
}
