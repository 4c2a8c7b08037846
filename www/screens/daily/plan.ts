// What each of a day's four is, before it is dealt.
import type { DailyPlan } from "#full";
import type { GameDescription } from "../../play/contract";
import { levelName } from "../../play/daily/level-name";
import { ask } from "../../worker/client";

/** The list does without it if the worker fails. */
export async function planFor(date: string, signal: AbortSignal): Promise<DailyPlan[]> {
  return (await ask("dailyPlans", [date], { signal }).catch(() => undefined)) ?? [];
}

export function describePlan(game: GameDescription, { mode, title, picture }: DailyPlan): string {
  const parts = [
    title && levelName(title),
    (game.briefName ?? game.modeName)(mode),
    picture && game.pictureName?.(picture),
  ];
  return parts.filter(Boolean).join(" · ");
}
