// For each game and mode: played, won, best, a chart of the latest results, and the way to all.
import { type GameName, gameNames, titleOf } from "../catalog";
import type { GameDescription } from "../play/contract";
import { read } from "../storage/outbox";
import { type Result, SPELT_OUT, type Totals, totalsOf } from "../storage/records";
import { explain, t } from "../text";
import { button, element } from "../ui/dom";
import { toast } from "../ui/toast";
import { waitFor } from "../ui/waiting";
import { describeGame } from "./describe-game";
import { keepFresh } from "./fresh";
import { page } from "./page";
import { describeResult, openResults } from "./results";
import { loadScreenWords } from "./text";

export async function recordsScreen(signal: AbortSignal): Promise<HTMLElement> {
  const body = element("div", { class: "stack" });
  await loadScreenWords();
  const refill: () => void = await keepFresh(body, () => content(() => refill()), signal);
  return page(t.records.title, body);
}

async function content(onChange: () => void): Promise<HTMLElement[]> {
  const sections = await Promise.all(gameNames.map((name) => gameSection(name, onChange)));
  const legend = element("p", { class: "muted" }, t.records.legend);
  const hasResults = sections.some((section) => section.querySelector(".mode"));
  return hasResults ? [...sections, legend] : sections;
}

async function gameSection(name: GameName, onChange: () => void): Promise<HTMLElement> {
  const [game, modes] = await Promise.all([
    describeGame(name),
    read((entries) => totalsOf(entries, name)),
  ]);
  const rows = modes.map(([mode, totals]) => {
    const title = mode === SPELT_OUT ? t.records.speltOut : game.modeName(mode);
    const showAll = () =>
      waitFor(openResults({ name, game, mode, title }, onChange)).catch((error) =>
        toast(explain(error)),
      );
    return modeRow(game, title, totals, showAll);
  });
  return element(
    "section",
    { class: `panel ${name}` },
    element("h2", {}, titleOf(name)),
    rows.length === 0 && element("p", { class: "muted" }, t.records.none),
    ...rows,
  );
}

function modeRow(game: GameDescription, title: string, totals: Totals, showAll: () => void) {
  const best = totals.best?.score;
  const figures = [
    [totals.played, t.records.played],
    [totals.won, t.records.won],
    [totals.assisted, t.records.assisted],
    [best === undefined ? "–" : game.formatScore(best), t.records.best],
  ].map(([value, label]) => element("p", {}, element("b", {}, `${value}`), ` ${label}`));
  const label = `${t.records.results}: ${title}`;
  return element(
    "div",
    { class: "mode" },
    element(
      "div",
      { class: "mode-head" },
      element("h3", {}, title),
      button({ "aria-label": label }, showAll, t.records.results),
    ),
    element("div", { class: "figures" }, ...figures),
    chart(game, totals.latest),
  );
}

function chart(game: GameDescription, results: Result[]): HTMLElement {
  const tallest = Math.max(1, ...results.map((result) => result.score ?? 0));
  const describe = (result: Result) => describeResult(game, result);
  const bars = results.map((result) => {
    const mark = result.isWon ? "✓" : "×";
    const bar = element("i", { title: describe(result) }, result.score === undefined && mark);
    if (result.score === undefined) return bar;
    bar.className = result.isAssisted ? "bar-assisted" : "bar-plain";
    bar.style.height = `${(result.score / tallest) * 100}%`;
    return bar;
  });
  const label = t.records.latest(results.map(describe).join(", "));
  return element("div", { class: "chart", role: "img", "aria-label": label }, ...bars);
}
