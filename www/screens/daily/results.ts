// A day's results in words and on the screen, the player's or a friend's.

import { presets } from "#presets/daily";
import { type GameName, gameNames } from "../../catalog";
import { currentZone, today } from "../../links/calendar";
import type { SharedResult } from "../../links/day-link";
import { weekdayOf } from "../../links/weeks";
import type { GameDescription } from "../../play/contract";
import { starRow } from "../../play/result/dom-stars";
import type { Days } from "../../storage/daily-results";
import {
  bestStreakOf,
  fullDayCount,
  monthFullness,
  streakOf,
  weekFullness,
} from "../../storage/streaks";
import { formatTenths, t } from "../../text";
import { element } from "../../ui/dom";
import { describeGame } from "../describe-game";
import { figureRow } from "../result-words";
import "./daily.css";

export type Descriptions = Record<GameName, GameDescription>;

/** Loads every word that the daily screens use. */
export async function loadDescriptions(): Promise<Descriptions> {
  const described = gameNames.map(async (name) => [name, await describeGame(name)] as const);
  const games = await Promise.all(described);
  return Object.fromEntries(games) as Descriptions;
}

/** Days before the week began are all alike. */
export function kindOf(date: string): string | undefined {
  return date >= presets.weekBegins ? t.days.kinds[weekdayOf(date)] : undefined;
}

export function scoreInWords(game: GameDescription, { score, isTime }: SharedResult): string {
  return isTime ? formatTenths(score) : game.formatScore(score);
}

export function remarksOn({ tries = 1, isAssisted }: SharedResult): string[] {
  return [...(tries > 1 ? [t.days.tries(tries)] : []), ...(isAssisted ? [t.days.withHelp] : [])];
}

export function resultCell(
  game: GameDescription,
  result: SharedResult | undefined,
  whose?: string,
) {
  const owner = whose && element("span", { class: "unseen" }, `${whose}: `);
  if (!result) {
    const dash = element("span", { role: "img", "aria-label": t.days.notDone }, "–");
    return element("span", { class: "day-result muted" }, owner, dash);
  }
  const remarks = remarksOn(result).join(", ");
  return element(
    "span",
    { class: "day-result" },
    owner,
    element("b", {}, scoreInWords(game, result)),
    " ",
    result.stars ? starRow(result.stars) : undefined,
    " ",
    remarks !== "" && element("small", { class: "muted" }, remarks),
  );
}

export function streakFigures(days: Days): HTMLElement {
  const [date, zone] = [today(), currentZone()];
  const fullDays = fullDayCount(days);
  const figures = figureRow([
    [streakOf(days, date, zone), t.days.streak],
    [bestStreakOf(days, date, zone), t.days.bestStreak],
    [fullDays, t.days.fullDays(fullDays)],
  ]);
  figures.classList.add("large");
  return figures;
}

/** For the week and the month that this date is in. */
export function cheersFor(days: Days, date: string): HTMLElement[] {
  const [week, month] = [weekFullness(days, date), monthFullness(days, date)];
  const cheers = [month && t.days.fullMonth[month], week && t.days.fullWeek[week]];
  return cheers.filter(Boolean).map((cheer) => element("p", { class: "cheer" }, cheer));
}
