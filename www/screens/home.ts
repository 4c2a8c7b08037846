// The home screen: today's four, the four games, and the way to everything else.

import { type GameName, gameNames, titleOf } from "../catalog";
import { resultsOf } from "../storage/records";
import { slotsOf } from "../storage/saves";
import { formatClock, t } from "../text";
import { button, element } from "../ui/dom";
import { artFor } from "./art";
import { dailySummary } from "./daily-summary";
import { keepFresh } from "./fresh";

export function homeScreen(signal: AbortSignal): HTMLElement {
  const banner = element("a", { class: "banner", href: "#daily" }, ...dailySummary(t.daily.title));
  const games = element("div", { class: "games" }, ...gameNames.map(gameCard));
  keepFresh(banner, () => dailySummary(t.daily.title), signal);
  keepFresh(games, () => gameNames.map(gameCard), signal);
  const showBackup = () => import("./backup").then(({ openBackup }) => openBackup());
  const showSettings = () => import("./settings").then(({ openSettings }) => openSettings());
  return element(
    "main",
    { class: "home" },
    element(
      "header",
      {},
      element("h1", { tabindex: -1 }, t.appName),
      element("p", { class: "muted" }, t.home.tagline),
    ),
    banner,
    games,
    element(
      "nav",
      {},
      element("a", { href: "#records" }, t.records.title),
      button({}, showBackup, t.backup.title),
      button({}, showSettings, t.settings.title),
    ),
  );
}

function gameCard(name: GameName): HTMLElement {
  const status = element("span", { class: "status" }, statusOf(name));
  const words = element("p", {}, element("b", {}, titleOf(name)), " ", status);
  return element("a", { class: `game-card ${name}`, href: `#${name}` }, artFor(name), words);
}

function statusOf(name: GameName): string {
  const [latest] = slotsOf(name);
  if (latest?.state === "underway") {
    const hasClock = latest.clockMs >= 1000;
    return hasClock ? `${t.home.resume} · ${formatClock(latest.clockMs)}` : t.home.resume;
  }
  const results = resultsOf(name);
  const wins = results.filter((result) => result.isWon).length;
  if (wins > 0) return t.home.won(wins);
  return results.length > 0 ? t.home.played(results.length) : t.home.play;
}
