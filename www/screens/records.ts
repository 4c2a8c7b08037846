// For each game and mode: played, won, best, and a chart of the latest results.
import { type GameName, gameNames, titleOf } from "../catalog";
import type { GameDescription } from "../play/contract";
import { bestScore, type Result, resultsOf } from "../storage/records";
import { t } from "../text";
import { element } from "../ui/dom";
import { describeGame } from "./describe-game";
import { keepFresh } from "./fresh";
import { page } from "./page";

const CHARTED = 16;

export async function recordsScreen(signal: AbortSignal): Promise<HTMLElement> {
  const body = element("div", { class: "stack" }, ...(await content()));
  keepFresh(body, content, signal);
  return page(t.records.title, body);
}

async function content(): Promise<HTMLElement[]> {
  const sections = await Promise.all(gameNames.map(gameSection));
  const legend = element("p", { class: "muted" }, t.records.legend);
  const hasResults = gameNames.some((name) => resultsOf(name).length > 0);
  return hasResults ? [...sections, legend] : sections;
}

async function gameSection(name: GameName): Promise<HTMLElement> {
  const game = await describeGame(name);
  const byMode = new Map<string, Result[]>();
  for (const result of resultsOf(name).toReversed()) {
    const latestFirst = byMode.get(result.mode) ?? [];
    latestFirst.push(result);
    byMode.set(result.mode, latestFirst);
  }
  const modes = [...byMode].map(([mode, results]) => modeRow(name, game, mode, results));
  return element(
    "section",
    { class: `panel ${name}` },
    element("h2", {}, titleOf(name)),
    modes.length === 0 && element("p", { class: "muted" }, t.records.none),
    ...modes,
  );
}

function modeRow(
  name: GameName,
  game: GameDescription,
  mode: string,
  latestFirst: Result[],
): HTMLElement {
  const best = bestScore(name, latestFirst);
  const assisted = latestFirst.filter((result) => result.isAssisted).length;
  const figures = [
    [latestFirst.length, t.records.played],
    [latestFirst.filter((result) => result.isWon).length, t.records.won],
    [assisted, t.records.assisted],
    [best === undefined ? "–" : game.formatScore(best), t.records.best],
  ].map(([value, label]) => element("p", {}, element("b", {}, `${value}`), ` ${label}`));
  return element(
    "div",
    { class: "mode" },
    element("h3", {}, game.modeName(mode)),
    element("div", { class: "figures" }, ...figures),
    chart(game, latestFirst.slice(0, CHARTED).reverse()),
  );
}

function chart(game: GameDescription, results: Result[]): HTMLElement {
  const tallest = Math.max(1, ...results.map((result) => result.score ?? 0));
  const describe = ({ score, isWon, isAssisted }: Result) => {
    const outcome = isWon ? t.records.won : t.records.unfinished;
    const words = score === undefined ? outcome : game.formatScore(score);
    return isAssisted ? `${words} (${t.records.assisted})` : words;
  };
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
