// Today's four: one deal of each game, and a result to share.

import { type GameName, gameNames, titleOf } from "../catalog";
import { sharedLink } from "../links/board-link";
import { addDays, currentZone, dailyAddress, today } from "../links/calendar";

import { allDays, type Days, streakOf } from "../storage/daily-results";
import { readOrWarn } from "../storage/outbox";
import { gameOf } from "../storage/records";
import { type KeyedSlot, slotsOf } from "../storage/saves";
import { formatDate, t } from "../text";
import { actionRow, element } from "../ui/dom";
import { offerText } from "../ui/export";
import { artFor } from "./art";
import { dailySummary } from "./daily-summary";
import { describeGame } from "./describe-game";
import { keepFresh } from "./fresh";
import { page } from "./page";
import { loadScreenWords } from "./text";

/** What is stored of the dailies: their results, and each game's slots. */
interface Stored {
  readonly days: Days;
  readonly slots: readonly KeyedSlot[];
}

export async function dailyScreen(signal: AbortSignal): Promise<HTMLElement> {
  const body = element("div", { class: "stack" });
  await loadScreenWords();
  await keepFresh(body, content, signal);
  return page(t.daily.title, body);
}

async function content(): Promise<HTMLElement[]> {
  const stored = await readOrWarn(async (entries) => ({
    days: await allDays(entries),
    slots: (await Promise.all(gameNames.map((name) => slotsOf(entries, name)))).flat(),
  }));
  const date = today();
  return [
    element("div", { class: "banner" }, ...dailySummary(formatDate(date), stored.days)),
    ...(await day(stored, date, gameNames, t.dailyList.shareResult)),
    ...(date in stored.days ? [] : [element("p", { class: "muted" }, t.dailyList.about)]),
    ...(await otherDay(stored, addDays(date, -1))),
    ...(await otherDay(stored, addDays(date, 1))),
  ];
}

/** Midnight, or a flight west, can leave a game of another date in play. */
async function otherDay(stored: Stored, date: string): Promise<HTMLElement[]> {
  const shown = gameNames.filter((name) => isStillCurrent(slotOf(stored, date, name)));
  if (shown.length === 0) return [];
  const heading = element("h2", { class: "muted" }, formatDate(date));
  return [heading, ...(await day(stored, date, shown, t.dailyList.shareOtherDay))];
}

/** Unfinished, or finished today. */
function isStillCurrent(slot: KeyedSlot | undefined): boolean {
  if (slot?.state === "underway") return true;
  return slot?.state === "over" && slot.updated >= new Date().setHours(0, 0, 0, 0);
}

/** A row for each of these games, and a button that shares the whole day if it has a result. */
async function day(
  stored: Stored,
  date: string,
  shown: GameName[],
  shareLabel: string,
): Promise<HTMLElement[]> {
  const games = await Promise.all(
    gameNames.map(async (name) => ({ name, result: await resultInWords(stored.days, date, name) })),
  );
  const share = () => {
    const lines = games.map(
      ({ name, result }) => `${titleOf(name)} ${result ? `✓ ${result}` : "–"}`,
    );
    const heading = `${t.appName} ${date}`;
    const text = [
      heading,
      ...lines,
      t.daily.streak(streakOf(stored.days, today(), currentZone())),
      sharedLink("daily"),
    ].join("\n");
    offerText(t.dailyList.shareResult, text);
  };
  const rows = games
    .filter(({ name }) => shown.includes(name))
    .map(({ name, result }) => gameRow(stored, date, name, result));
  if (!games.some(({ result }) => result)) return rows;
  return [...rows, actionRow({ label: shareLabel, isPrimary: true, run: share })];
}

function slotOf({ slots }: Stored, date: string, name: GameName): KeyedSlot | undefined {
  return slots.find((slot) => slot.day === date && gameOf(slot.key) === name);
}

async function resultInWords(
  days: Days,
  date: string,
  name: GameName,
): Promise<string | undefined> {
  const result = days[date]?.games[name];
  if (!result) return undefined;
  const score = (await describeGame(name)).formatScore(result.score);
  return result.isAssisted ? `${score} (${t.records.assisted})` : score;
}

function gameRow(
  stored: Stored,
  date: string,
  name: GameName,
  result: string | undefined,
): HTMLElement {
  const invitation = slotOf(stored, date, name)?.state === "underway" ? t.home.resume : t.home.play;
  const status = element("span", { class: "status" }, result ? `✓ ${result}` : invitation);
  return element(
    "a",
    { class: `game-row ${name}`, href: `#${dailyAddress(date, name)}` },
    artFor(name),
    element("p", {}, element("b", {}, titleOf(name)), " ", status),
  );
}
