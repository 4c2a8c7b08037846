// The home screen: today's four, the four games, and the way to everything else.

import { boolean } from "valibot";
import { type GameName, gameNames, titleOf } from "../catalog";
import { setting } from "../settings";
import { allDays } from "../storage/daily-results";
import type { Entries } from "../storage/entries";
import { isInSafariTab } from "../storage/eviction";
import { readOrWarn } from "../storage/outbox";
import { races } from "../storage/races";
import { totalsOf } from "../storage/records";
import { slotsOf, slotToContinue } from "../storage/saves";
import { formatClock, t } from "../text";
import { button, element } from "../ui/dom";
import { isSheetOpen } from "../ui/open-sheets";
import { acceptDropsAndPastes } from "../ui/opened-files";
import { toast } from "../ui/toast";
import { whenLoaded } from "../ui/waiting";
import { artFor } from "./art";
import { dailySummary } from "./daily-summary";
import { keepFresh } from "./fresh";

/** With this many games of one kind played, there is something to lose. */
const WORTH_KEEPING = 3;

const hasSuggestedHomeScreen = setting("homeScreenSuggested", boolean(), false);
const showBackup = (left: AbortSignal) =>
  whenLoaded(import("./backup"), left, ({ openBackup }) => openBackup());

export async function homeScreen(signal: AbortSignal): Promise<HTMLElement> {
  const banner = element("a", { class: "banner", href: "#daily" });
  const games = element("div", { class: "games" });
  const challenges = element("div", { class: "challenges-slot" });
  await Promise.all([
    keepFresh(challenges, () => readOrWarn(challengesLink), signal),
    keepFresh(banner, async () => dailySummary(t.daily.title, await readOrWarn(allDays)), signal),
    keepFresh(games, () => readOrWarn((entries) => gameCards(entries, signal)), signal),
  ]);
  const showOpen = (files?: File[]) =>
    whenLoaded(import("./open"), signal, ({ showOpenSheet }) => showOpenSheet(files));
  acceptDropsAndPastes(showOpen, signal, () => !isSheetOpen());
  const showSettings = () =>
    whenLoaded(import("./settings"), signal, ({ openSettings }) => openSettings());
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
    challenges,
    games,
    element(
      "nav",
      {},
      element("a", { href: "#records" }, t.home.records),
      button({}, showOpen, t.home.open),
      button({}, () => showBackup(signal), t.home.backup),
      button({}, showSettings, t.settings.title),
    ),
  );
}

/** A player who has had no challenge sees nothing of them. */
async function challengesLink(entries: Entries): Promise<HTMLElement[]> {
  const all = [...(await entries.all(races)).values()].filter(({ rival }) => rival);
  if (all.length === 0) return [];
  const waiting = all.filter(({ end }) => !end).length;
  const status = waiting > 0 && element("span", { class: "status" }, t.home.waiting(waiting));
  return [
    element(
      "a",
      { class: "challenges-link", href: "#challenges" },
      element("b", {}, t.home.challenges),
      " ",
      status,
    ),
  ];
}

function gameCards(entries: Entries, left: AbortSignal): Promise<HTMLElement[]> {
  return Promise.all(
    gameNames.map(async (name) => gameCard(name, await statusOf(entries, name, left))),
  );
}

function gameCard(name: GameName, text: string): HTMLElement {
  const status = element("span", { class: "status" }, text);
  const words = element("p", {}, element("b", {}, titleOf(name)), " ", status);
  return element("a", { class: `game-card ${name}`, href: `#${name}` }, artFor(name), words);
}

async function statusOf(entries: Entries, name: GameName, left: AbortSignal): Promise<string> {
  const [slots, modes] = await Promise.all([slotsOf(entries, name), totalsOf(entries, name)]);
  const sumOf = (count: "won" | "played") => modes.reduce((sum, [, of]) => sum + of[count], 0);
  if (sumOf("played") >= WORTH_KEEPING) suggestHomeScreen(left);
  const next = slotToContinue(slots);
  if (next?.state === "underway") {
    const hasClock = next.clockMs >= 1000;
    return hasClock ? `${t.home.resume} · ${formatClock(next.clockMs)}` : t.home.resume;
  }
  if (sumOf("won") > 0) return t.home.won(sumOf("won"));
  return sumOf("played") > 0 ? t.home.played(sumOf("played")) : t.home.play;
}

/** Safari erases a site's storage after a week away, but not a Home Screen app's. Said once. */
function suggestHomeScreen(left: AbortSignal): void {
  if (!isInSafariTab() || hasSuggestedHomeScreen.get()) return;
  hasSuggestedHomeScreen.set(true);
  toast(t.home.keepOnHomeScreen, { label: t.home.how, run: () => showBackup(left) });
}
