// How far the player has come in the campaign, from their bests and the engine's star targets.
import type { SokobanCampaignLevel } from "#full";
import { presets } from "#presets/sokoban";
import type { BoardBest } from "../../../storage/boards";

export const campaign = presets.chapters.flat();

export function chapterLevels(chapter: number): SokobanCampaignLevel[] {
  return presets.chapters[chapter - 1] ?? [];
}

export function starsOn({ stars }: SokobanCampaignLevel, best: BoardBest | undefined): number {
  if (!best) return 0;
  const pushes = best.ranks.pushes ?? Number.POSITIVE_INFINITY;
  const reached = [stars.two, stars.three].filter((most) => pushes <= most && !best.isAssisted);
  return 1 + reached.length;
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
