// The end of a day: its four results, the streak, and the time until tomorrow.
import { gameNames, titleOf } from "../../catalog";
import { addDays, msUntilTomorrow, today } from "../../links/calendar";
import { dayAddress, readDayAddress, readResults } from "../../links/day-link";
import { moveOnTo, replaceAddress } from "../../links/navigation";
import { throwConfetti } from "../../play/confetti";
import { nextGame } from "../../play/daily/next";
import { allDays, type Days } from "../../storage/daily-results";
import { readOrWarn } from "../../storage/outbox";
import { formatClock, formatDate, t } from "../../text";
import { actionRow, element, setText } from "../../ui/dom";
import { afterFrame } from "../../ui/later";
import { artFor } from "../art";
import { page } from "../dom-page";
import { dayScreen } from "./day";
import {
  cheersFor,
  type Descriptions,
  kindOf,
  loadDescriptions,
  resultCell,
  streakFigures,
} from "./results";
import { openShareSheet } from "./share";

export async function finishScreen(address: string, signal: AbortSignal): Promise<HTMLElement> {
  const [games, days] = await Promise.all([loadDescriptions(), readOrWarn(allDays)]);
  signal.throwIfAborted();
  const { date = today() } = readDayAddress(address);
  if (nextGame(days[date])) {
    replaceAddress(dayAddress(date));
    return dayScreen(dayAddress(date), signal);
  }
  const actions = actionRow(
    { label: t.days.calendar, run: () => moveOnTo(dayAddress(date)) },
    { label: t.share.share, isPrimary: true, run: () => openShareSheet(date, days, games) },
  );
  const after = [...cheersFor(days, date), streakFigures(days), countdown(date, signal), actions];
  const screen = page(
    t.days.allDone,
    element("p", { class: "subtitle muted" }, formatDate(date)),
    element(
      "div",
      { class: "columns" },
      resultTiles(date, days, games),
      element("div", { class: "four" }, ...after),
    ),
  );
  screen.classList.add("daily", "finish");
  afterFrame(() => throwConfetti(screen));
  return screen;
}

function resultTiles(date: string, days: Days, games: Descriptions): HTMLElement {
  const friend = readResults(days[date]?.friend ?? "");
  const tiles = gameNames.map((name) => {
    const theirs = friend?.[name] && resultCell(games[name], friend[name]);
    return element(
      "section",
      { class: `panel ${name}` },
      artFor(name),
      element("h2", {}, titleOf(name)),
      resultCell(games[name], days[date]?.games[name]),
      theirs && element("p", { class: "theirs muted" }, t.days.friend, " ", theirs),
    );
  });
  return element("div", { class: "tiles" }, ...tiles);
}

/** Once the day is over, it gives way to a link to the new one. */
function countdown(date: string, signal: AbortSignal): HTMLElement {
  const time = element("b", { role: "timer" });
  const kind = kindOf(addDays(date, 1));
  const waiting = element(
    "p",
    {},
    time,
    " ",
    kind && element("small", { class: "muted" }, t.days.tomorrow(kind)),
  );
  const onward = element("a", { class: "status", href: "#daily" }, t.daily.title);
  const follow = () => {
    waiting.hidden = date !== today();
    onward.hidden = !waiting.hidden;
    setText(time, t.days.untilTomorrow(formatClock(msUntilTomorrow())));
  };
  follow();
  const timer = setInterval(follow, 1000);
  signal.addEventListener("abort", () => clearInterval(timer));
  return element("div", { class: "countdown" }, waiting, onward);
}
