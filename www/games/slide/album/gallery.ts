// The pictures that have been solved.
import { resultOf } from "#engine/slide";
import type { Play } from "../../../play/contract";
import { write } from "../../../storage/outbox";
import type { SlideBoard } from "../board";
import { gallery } from "./formats";

export function hangPicture(play: Play, { appearance }: SlideBoard): void {
  const { mode, stars } = resultOf(play.game);
  const [size = mode] = mode.split("-");
  if (stars === 0 || appearance.isStandIn) return;
  const { name } = appearance;
  // If storage fails, the game's own save has already told the player.
  write((entries) => entries.merge(gallery, name, { [size]: stars })).catch(() => {});
}

/** The largest size that a picture was solved at, and the most stars won there. */
export function proudestOf(starsBySize: Record<string, number>) {
  const areaOf = (size: string) => size.split("x").reduce((area, side) => area * Number(side), 1);
  const wins = Object.entries(starsBySize).map(([size, stars]) => ({ size, stars }));
  return wins
    .sort((one, other) => areaOf(one.size) - areaOf(other.size) || one.stars - other.stars)
    .at(-1);
}
