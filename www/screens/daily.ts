// Today's four: one deal of each game, and a result to share.
import { type GameName, gameNames, titleOf } from "../catalog";
import { addDays, dailyAddress, today } from "../links/calendar";
import { linkTo } from "../links/navigation";
import { dailyResultsOf, streak } from "../storage/daily-results";
import { type Slot, slotsOf } from "../storage/saves";
import { formatDate, t } from "../text";
import { actionRow, element } from "../ui/dom";
import { offerText } from "../ui/export";
import { artFor } from "./art";
import { dailySummary } from "./daily-summary";
import { describeGame } from "./describe-game";
import { keepFresh } from "./fresh";
import { page } from "./page";

export async function dailyScreen(signal: AbortSignal): Promise<HTMLElement> {
  const body = element("div", { class: "stack" }, ...(await content()));
  keepFresh(body, content, signal);
  return page(t.daily.title, body);
}

async function content(): Promise<HTMLElement[]> {
  const date = today();
  const hasResult = Object.keys(dailyResultsOf(date)).length > 0;
  return [
    element("div", { class: "banner" }, ...dailySummary(formatDate(date))),
    ...(await day(date, gameNames, t.daily.shareResult)),
    ...(hasResult ? [] : [element("p", { class: "muted" }, t.daily.about)]),
    ...(await otherDay(addDays(date, -1))),
    ...(await otherDay(addDays(date, 1))),
  ];
}

/** Midnight, or a flight west, can leave a game of another date in play. */
async function otherDay(date: string): Promise<HTMLElement[]> {
  const shown = gameNames.filter((name) => isStillCurrent(date, name));
  if (shown.length === 0) return [];
  const heading = element("h2", { class: "muted" }, formatDate(date));
  return [heading, ...(await day(date, shown, t.daily.shareOtherDay))];
}

/** Unfinished, or finished today. */
function isStillCurrent(date: string, name: GameName): boolean {
  const slot = slotOf(date, name);
  if (slot?.state === "underway") return true;
  return slot?.state === "over" && slot.updated >= new Date().setHours(0, 0, 0, 0);
}

/** A row for each of these games, and a button that shares the whole day if it has a result. */
async function day(date: string, shown: GameName[], shareLabel: string): Promise<HTMLElement[]> {
  const games = await Promise.all(
    gameNames.map(async (name) => ({ name, result: await resultInWords(date, name) })),
  );
  const share = () => {
    const lines = games.map(
      ({ name, result }) => `${titleOf(name)} ${result ? `✓ ${result}` : "–"}`,
    );
    const heading = `${t.appName} ${date}`;
    const text = [heading, ...lines, t.daily.streak(streak()), linkTo("daily")].join("\n");
    offerText(t.daily.shareResult, text);
  };
  const rows = games
    .filter(({ name }) => shown.includes(name))
    .map(({ name, result }) => gameRow(date, name, result));
  if (!games.some(({ result }) => result)) return rows;
  return [...rows, actionRow({ label: shareLabel, isPrimary: true, run: share })];
}

function slotOf(date: string, name: GameName): Slot | undefined {
  return slotsOf(name).find((saved) => saved.address === dailyAddress(date, name));
}

async function resultInWords(date: string, name: GameName): Promise<string | undefined> {
  const result = dailyResultsOf(date)[name];
  if (!result) return undefined;
  const score = (await describeGame(name)).formatScore(result.score);
  return result.isAssisted ? `${score} (${t.records.assisted})` : score;
}

function gameRow(date: string, name: GameName, result: string | undefined): HTMLElement {
  const invitation = slotOf(date, name)?.state === "underway" ? t.home.resume : t.home.play;
  const status = element("span", { class: "status" }, result ? `✓ ${result}` : invitation);
  return element(
    "a",
    { class: `game-row ${name}`, href: `#${dailyAddress(date, name)}` },
    artFor(name),
    element("p", {}, element("b", {}, titleOf(name)), " ", status),
  );
}
