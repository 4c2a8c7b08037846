// The way on from a solved drawing.
import { presets } from "#presets/slide";
import type { Play } from "../../play/contract";
import type { Action } from "../../ui/controls";
import type { SlideBoard } from "./board";
import { chosenPicture } from "./stores";
import { t } from "./text";

/** Starts a new puzzle with the next drawing. A photo and plain numbers have no next. */
export function nextPicture(play: Play, { appearance }: SlideBoard): Action | undefined {
  const place = presets.pictures.indexOf(appearance.name);
  const next = presets.pictures[(place + 1) % presets.pictures.length];
  if (place < 0 || !next) return undefined;
  const run = () => {
    chosenPicture.set(next);
    play.newGame();
  };
  return { label: t.slide.nextPicture, run };
}
