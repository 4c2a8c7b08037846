// One day's four, beside a friend's results if their link was opened, and the calendar.
import { type GameName, gameNames, titleOf } from "../../catalog";
import { addDays, currentZone, dailyAddress, today } from "../../links/calendar";
import { finishAddress, readDayAddress, readResults, writeResults } from "../../links/day-link";
import { nextGame } from "../../play/daily/next";
import { isDayOpen } from "../../play/daily/open-days";
import { saveDay } from "../../storage/changes";
import { allDays, type Day, type Days, dayOf } from "../../storage/daily-results";
import { readOrWarn } from "../../storage/outbox";
import { gameOf } from "../../storage/records";
import { type KeyedSlot, slotsOf } from "../../storage/saves";
import { doneCount, keepsStreak } from "../../storage/streaks";
import { formatDate, t } from "../../text";
import { button, type Child, element, icon, setText } from "../../ui/dom";
import { icons } from "../../ui/icons";
import { afterFrame } from "../../ui/later";
import { page } from "../dom-page";
import { keepFresh } from "../fresh";
import { Calendar } from "./calendar";
import { describePlan } from "./plan";
import {
  cheersFor,
  type Descriptions,
  kindOf,
  loadDescriptions,
  resultCell,
  streakFigures,
} from "./results";
import { openShareSheet } from "./share";

/** All that the screen shows. */
interface View {
  readonly date: string;
  readonly days: Days;
  readonly underway: readonly KeyedSlot[];
  readonly games: Descriptions;
  /** What each game is, by its address, once its engine has said. */
  readonly plans: ReadonlyMap<string, string>;
}

export async function dayScreen(address: string, signal: AbortSignal): Promise<HTMLElement> {
  const games = await loadDescriptions();
  const { date: given, shared } = readDayAddress(address);
  if (given && shared) await noteFriend(given, shared);
  const calendar = new Calendar();
  const four = element("div", { class: "four" });
  const subtitle = element("p", { class: "subtitle muted" });
  const plans = new Map<string, string>();
  // It takes the game's engine, which the list does not wait for.
  const namePlan = async (date: string, name: GameName) => {
    const plan = await describePlan(date, name);
    plans.set(dailyAddress(date, name), plan);
    // A new row would lose the focus and any press under way.
    const line = four.querySelector(`.day-row.${name} .about small`);
    if (line && date === (given ?? today())) setText(line, plan);
  };
  const content = async () => {
    const date = given ?? today();
    // The list does without a plan whose engine cannot be downloaded.
    afterFrame(() => Promise.allSettled(gameNames.map((name) => namePlan(date, name))));
    const { days, underway } = await readStored();
    subtitle.textContent = [!given && formatDate(date), kindOf(date)].filter(Boolean).join(" · ");
    calendar.show(days, date);
    return partsOf({ date, days, underway, games, plans });
  };
  await keepFresh(four, content, signal);
  const title = given ? formatDate(given) : t.daily.title;
  const screen = page(title, subtitle, element("div", { class: "columns" }, four, calendar.root));
  screen.classList.add("daily");
  return screen;
}

/** So that it is still there after each game. The player's own link is no friend's. */
async function noteFriend(date: string, friend: string): Promise<void> {
  const day = await readOrWarn((entries) => dayOf(entries, date));
  const isOwn = Object.entries(readResults(friend) ?? {}).every(
    ([game, result]) =>
      writeResults({ [game]: result }) === writeResults({ [game]: day?.games[game] }),
  );
  if (!isOwn) saveDay(date, { zone: currentZone(), games: {}, friend });
}

function readStored() {
  return readOrWarn(async (entries) => {
    const slots = await Promise.all(gameNames.map((name) => slotsOf(entries, name)));
    const underway = slots.flat().filter(({ day, state }) => day && state === "underway");
    return { days: await allDays(entries), underway };
  });
}

function partsOf(view: View): HTMLElement[] {
  const { date, days } = view;
  const note = noteOn(view);
  const parts = [
    streakFigures(days),
    ...cheersFor(days, date),
    gameList(view),
    isOpen(view) && actions(view),
    note !== undefined && element("p", { class: "muted note" }, note),
    ...leftOver(view),
  ];
  return parts.filter((part) => part !== false);
}

function isOpen({ date, days, underway }: View): boolean {
  const isUnderway = underway.some((slot) => slot.day === date);
  return isDayOpen(date, today(), days[date], isUnderway);
}

function noteOn(view: View): string | undefined {
  const { date, days } = view;
  if (!isOpen(view)) return t.days.notYet;
  if (date < today()) return keepsStreak(days[date]) ? undefined : t.days.catchUp;
  return Object.values(days).some(keepsStreak) ? undefined : t.days.about;
}

function gameList(view: View): HTMLElement {
  const friend = readResults(view.days[view.date]?.friend ?? "");
  const heads = [t.days.you, t.days.friend].map((name) => element("span", {}, name));
  const rows = gameNames.map((name) => {
    const [game, own] = [view.games[name], view.days[view.date]?.games[name]];
    return friend
      ? gameRow(
          view,
          name,
          resultCell(game, own, t.days.you),
          resultCell(game, friend[name], t.days.friend),
        )
      : gameRow(view, name, own ? resultCell(game, own) : invitation(view, name));
  });
  return element(
    "div",
    { class: friend ? "panel day-list compared" : "panel day-list" },
    friend && element("p", { class: "heads muted", "aria-hidden": "true" }, ...heads),
    ...rows,
  );
}

function invitation(view: View, name: GameName): Child {
  const isUnderway = view.underway.some(
    ({ day, key }) => day === view.date && gameOf(key) === name,
  );
  return (
    isOpen(view) && element("span", { class: "status" }, isUnderway ? t.home.resume : t.home.play)
  );
}

function gameRow(view: View, name: GameName, ...results: Child[]): HTMLElement {
  const { date, days, plans } = view;
  return element(
    "a",
    { class: `day-row ${name}`, href: isOpen(view) && `#${dailyAddress(date, name)}` },
    tick(days[date], name),
    element(
      "span",
      { class: "about" },
      element("b", {}, titleOf(name)),
      " ",
      element("small", { class: "muted" }, plans.get(dailyAddress(date, name)) ?? "\u00a0"),
    ),
    " ",
    ...results,
  );
}

function tick(day: Day | undefined, name: GameName): HTMLElement {
  const result = day?.games[name];
  if (!result) return element("i", { class: "tick" });
  const [kind, label] = result.isLate ? ["late", t.days.caughtUp] : ["done", t.days.done];
  return element(
    "i",
    { class: `tick ${kind}`, role: "img", "aria-label": label },
    icon(icons.check),
  );
}

function actions({ date, days, games }: View): HTMLElement {
  const next = nextGame(days[date]);
  const [label, address] = next
    ? [t.days.next(titleOf(next)), dailyAddress(date, next)]
    : [t.days.seeDay, finishAddress(date)];
  const share = () => openShareSheet(date, days, games);
  return element(
    "div",
    { class: "actions" },
    doneCount(days[date]) > 0 && button({ class: "button" }, share, t.share.share),
    button({ class: `button primary ${next ?? ""}` }, () => location.assign(`#${address}`), label),
  );
}

/** Midnight, or a flight west, can leave a game of another date in play. */
function leftOver({ date, days, underway }: View): HTMLElement[] {
  if (date !== today()) return [];
  return [addDays(date, -1), addDays(date, 1)].flatMap((other) =>
    gameNames
      .filter((name) => !days[other]?.games[name])
      .filter((name) => underway.some(({ day, key }) => day === other && gameOf(key) === name))
      .map((name) =>
        element(
          "a",
          { class: `left-over ${name}`, href: `#${dailyAddress(other, name)}` },
          t.days.unfinished(titleOf(name), formatDate(other)),
          " ",
          element("span", { class: "status" }, t.home.resume),
        ),
      ),
  );
}
