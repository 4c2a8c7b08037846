// How far the player has come in the campaign, from their bests and the engine's star targets.
import { sokobanStarsOf } from "#engine/sokoban";
import type { SokobanCampaignLevel } from "#full";
import { presets } from "#presets/sokoban";
import type { BoardBest } from "../../../storage/boards";

export const campaign = presets.chapters.flat();

export function chapterLevels(chapter: number): SokobanCampaignLevel[] {
  return presets.chapters[chapter - 1] ?? [];
}

export function starsOn({ pushes }: SokobanCampaignLevel, best: BoardBest | undefined): number {
  return best ? sokobanStarsOf(pushes, best.ranks.pushes, best.isAssisted) : 0;
}

export type Standing = ReturnType<typeof standingOn>;

export function standingOn(
  levels: readonly SokobanCampaignLevel[],
  bests: ReadonlyMap<string, BoardBest>,
) {
  const earned = levels.map((level) => starsOn(level, bests.get(level.key)));
  const solved = earned.filter((stars) => stars > 0).length;
  return {
    solved,
    levels: levels.length,
    stars: earned.reduce((sum, stars) => sum + stars, 0),
    mostStars: 3 * levels.length,
    isCleared: solved === levels.length,
  };
}
