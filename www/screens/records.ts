// For each game and mode: played, won, best and the latest results, and the way to more.
import { type GameName, gameNames, titleOf } from "../catalog";
import { modeRecordsAddress } from "../links/addresses";
import type { GameModule } from "../play/contract";
import { loadGame } from "../play/load-game";
import { describedIn } from "../play/measures";
import { read } from "../storage/outbox";
import { type Totals, totalsOf } from "../storage/records";
import { explain, t } from "../text";
import { actionRow, element, icon } from "../ui/dom";
import { icons } from "../ui/icons";
import { toast } from "../ui/toast";
import { waitFor } from "../ui/waiting";
import { artFor } from "./art";
import { page } from "./dom-page";
import { keepFresh } from "./fresh";
import { progressChart } from "./progress-chart";
import { exportResults } from "./records-export";
import { describeResult, figureRow, modeTitle } from "./result-words";

const CHARTED = 16;

export async function recordsScreen(signal: AbortSignal): Promise<HTMLElement> {
  const body = element("div", { class: "stack" });
  await keepFresh(body, content, signal);
  const screen = page(t.records.title, body);
  screen.classList.add("records");
  return screen;
}

async function content(): Promise<HTMLElement[]> {
  const sections = await Promise.all(gameNames.map(gameSection));
  const run = () => waitFor(exportResults()).catch((error) => toast(explain(error)));
  const hasResults = sections.some((section) => section.querySelector(".mode"));
  return hasResults ? [...sections, actionRow({ label: t.records.export, run })] : sections;
}

async function gameSection(name: GameName): Promise<HTMLElement> {
  const modes = await read((entries) => totalsOf(entries, name));
  const game = modes.length > 0 && (await loadGame(name));
  const none = !game && element("span", { class: "muted" }, t.records.none);
  return element(
    "section",
    { class: `panel ${name}` },
    element("header", {}, artFor(name), element("h2", {}, titleOf(name)), none),
    ...modes.map(([mode, totals]) => game && modeRow(name, game, mode, totals)),
  );
}

function modeRow(name: GameName, game: GameModule, mode: string, totals: Totals): HTMLElement {
  const best = totals.best?.score;
  const latest = totals.latest.filter(({ score }) => score !== undefined).slice(-CHARTED);
  const label = t.records.latest(latest.map((result) => describeResult(game, result)).join(", "));
  return element(
    "a",
    { class: "mode", href: `#${modeRecordsAddress(name, mode)}` },
    element(
      "div",
      { class: "mode-head" },
      element("h3", {}, modeTitle(game, mode)),
      icon(icons.back),
    ),
    figureRow([
      [totals.played, t.records.played],
      [totals.won, t.records.won],
      [totals.assisted, t.records.assisted],
      [best === undefined ? "–" : describedIn(game, mode).formatScore(best), t.records.best],
    ]),
    latest.length > 1 &&
      progressChart(
        latest.map(({ score = 0 }) => score),
        label,
      ),
  );
}
