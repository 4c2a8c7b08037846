// The campaign's chapters: what they are called, and what is said at their starts and ends.
import type { SokobanLevel } from "#engine/sokoban";
import type { Card } from "../../../play/contract";
import { boardBests } from "../../../storage/boards";
import { readOrWarn } from "../../../storage/outbox";
import { t } from "../text";
import { campaign, chapterLevels, standingOn } from "./standing";

export function chapterWords(chapter: number) {
  return t.chapters.list[chapter - 1] ?? { name: "", idea: "", levels: [] };
}

export function levelName(chapter: number, number: number): string {
  const place = chapterLevels(chapter).findIndex((level) => level.number === number);
  return chapterWords(chapter).levels[place] ?? "";
}

export function openingCard({ chapter, number }: SokobanLevel): Card | undefined {
  if (chapterLevels(chapter)[0]?.number !== number) return undefined;
  const { name, idea } = chapterWords(chapter);
  return { title: t.chapters.heading(chapter, name), text: idea };
}

export type Ending = Pick<Card, "title" | "text"> & { readonly isFinale: boolean };

/** For a win on a chapter's last level, or on the last that was left of it. */
export async function endingOf(level: SokobanLevel, isFirstWin: boolean) {
  const bests = await readOrWarn((entries) => boardBests(entries, "sokoban"));
  const words = t.chapters;
  const whole = standingOn(campaign, bests);
  if (level.number === level.count || (whole.isCleared && isFirstWin)) {
    const title = whole.isCleared ? words.campaignCleared : words.campaignEnd;
    return { title, text: `${words.farewell} ${words.standing(whole)}`, isFinale: true };
  }
  const standing = standingOn(chapterLevels(level.chapter), bests);
  if (!level.endsChapter && !(standing.isCleared && isFirstWin)) return undefined;
  const { name } = chapterWords(level.chapter);
  const title = standing.isCleared ? words.cleared(name) : words.ended(name);
  const next = level.endsChapter ? words.next(chapterWords(level.chapter + 1).name) : "";
  return { title, text: `${words.standing(standing)} ${next}`.trim(), isFinale: false };
}
