// What home says of the player: the day's progress, what to continue, challenges and stars.
import { boolean } from "valibot";
import { type GameName, gameNames } from "../catalog";
import { currentZone, today } from "../links/calendar";
import { attemptToOpen } from "../play/attempts";
import { STAR } from "../play/result/dom-stars";
import { setting } from "../settings";
import { allDays } from "../storage/daily-results";
import type { Entries } from "../storage/entries";
import { isInSafariTab } from "../storage/eviction";
import { readFriends } from "../storage/friends";
import { readOrWarn } from "../storage/outbox";
import { totalsOf } from "../storage/records";
import { slotsOf } from "../storage/saves";
import { streakOf } from "../storage/streaks";
import { formatClock, t } from "../text";
import { element, fill, icon } from "../ui/dom";
import { icons } from "../ui/icons";
import { toast } from "../ui/toast";
import { keepFresh } from "./fresh";
import "./home-details.css";

/** With this many games of one kind played, there is something to lose. */
const WORTH_KEEPING = 3;

const hasSuggestedHomeScreen = setting("homeScreenSuggested", boolean(), false);

export async function showDetails(home: HTMLElement, showBackup: () => void, signal: AbortSignal) {
  const keep = (selector: string, content: (entries: Entries) => Promise<HTMLElement[]>) => {
    const part = home.querySelector<HTMLElement>(selector);
    return part && keepFresh(part, () => readOrWarn(content), signal);
  };
  const marks = home.querySelector(".marks");
  const onWorthKeeping = () => signal.aborted || suggestHomeScreen(showBackup);
  await Promise.all([
    keep(".banner .line", (entries) => dailyProgress(entries, marks)),
    keep(".home-links", challengesLink),
    ...gameNames.map((name) =>
      keep(`.game-card.${name} .line`, (entries) => gameLine(entries, name, onWorthKeeping)),
    ),
  ]);
}

async function dailyProgress(entries: Entries, marks: Element | null): Promise<HTMLElement[]> {
  const days = await allDays(entries);
  const done = gameNames.filter((name) => days[today()]?.games[name]);
  const mark = (name: GameName) =>
    done.includes(name) ? element("i", { class: `done ${name}` }, icon(icons.check)) : element("i");
  if (marks) fill(marks, ...gameNames.map(mark));
  const streak = streakOf(days, today(), currentZone());
  const progress = t.daily.progress(done.length, gameNames.length);
  return [element("span", {}, streak > 0 ? `${progress} · ${t.daily.streak(streak)}` : progress)];
}

/** A player who has had no challenge sees nothing of them. */
async function challengesLink(entries: Entries): Promise<HTMLElement[]> {
  const { friends } = await readFriends(entries);
  if (friends.length === 0) return [];
  const waiting = friends.flatMap((friend) => friend.waiting).length;
  const status = waiting > 0 && element("span", { class: "status" }, t.home.waiting(waiting));
  const title = element("b", {}, t.friends.title);
  return [element("a", { class: "challenges-link", href: "#friends" }, title, " ", status)];
}

async function gameLine(entries: Entries, name: GameName, onWorthKeeping: () => void) {
  const [slots, modes] = await Promise.all([slotsOf(entries, name), totalsOf(entries, name)]);
  const sumOf = (count: "won" | "played" | "stars") =>
    modes.reduce((sum, [, totals]) => sum + (totals[count] ?? 0), 0);
  if (sumOf("played") >= WORTH_KEEPING) onWorthKeeping();
  const next = attemptToOpen(slots, {});
  const text =
    next?.state === "underway"
      ? resumeWords(next.clockMs)
      : recordWords(sumOf("won"), sumOf("played"));
  const status = element("span", {}, text);
  return sumOf("stars") > 0 ? [status, starCount(sumOf("stars"))] : [status];
}

function resumeWords(clockMs: number): string {
  return clockMs >= 1000 ? `${t.home.resume} · ${formatClock(clockMs)}` : t.home.resume;
}

function recordWords(won: number, played: number): string {
  if (won > 0) return t.home.won(won);
  return played > 0 ? t.home.played(played) : t.home.play;
}

function starCount(count: number): HTMLElement {
  const attributes = { class: "star-count", role: "img", "aria-label": t.home.stars(count) };
  return element("span", attributes, icon(STAR), String(count));
}

/** Safari erases a site's storage after a week away, but not a Home Screen app's. Said once. */
function suggestHomeScreen(showBackup: () => void): void {
  if (!isInSafariTab() || hasSuggestedHomeScreen.get()) return;
  hasSuggestedHomeScreen.set(true);
  toast(t.home.keepOnHomeScreen, { label: t.home.how, run: showBackup });
}
