// Two runs set against each other, in words and as a chart. `own` is the place of the player's
// run among them, if either is theirs.
import type { Race, RaceRun } from "#full";
import { formatClock, t } from "../../text";
import { element, svgElement } from "../../ui/dom";
import { formatAmount } from "../measures";
import "./race.css";

const CHART = { width: 300, height: 80 };

export function nameOf(run: Pick<RaceRun, "name"> | undefined): string {
  return run?.name || t.result.aFriend;
}

export function outcomeFor({ verdict }: Race, own: number): "won" | "lost" | "tied" {
  if (!verdict || !("winner" in verdict)) return "tied";
  return verdict.winner === own ? "won" : "lost";
}

export function verdictOf({ verdict, runs }: Race, own: number | undefined): string {
  const words = t.result.verdicts;
  if (!verdict || verdict.kind === "noFinisher") return words.noFinisher;
  if (verdict.kind === "tie") return words.tie;
  const winner = verdict.winner === own ? undefined : nameOf(runs[verdict.winner]);
  const said =
    verdict.kind === "margin"
      ? words.margin(winner, formatAmount(verdict.measure, verdict.margin))
      : words.onlyFinisher(winner);
  return [said, caveatOf(runs[verdict.winner])].filter(Boolean).join(" ");
}

export function caveatOf(run: RaceRun | undefined): string | undefined {
  if (run?.hadSeenBoard) return t.result.hadSeenBoard;
  return run?.isAssisted ? t.result.hadHelp : undefined;
}

/** How far each had come, over time. The lines differ in dash as well as in colour. */
export function raceChart({ runs }: Race, own: number | undefined): HTMLElement {
  const points = runs.flatMap((run) => run.progress);
  const longestMs = points.reduce((most, { timeMs }) => Math.max(most, timeMs), 1);
  const furthest = points.reduce((most, { progress }) => Math.max(most, progress), 1);
  const kindOf = (place: number) => (place === (own ?? 1) ? "own" : "rival");
  const lines = runs.map((run, place) => {
    const line = run.progress.map(({ timeMs, progress }) => {
      const [x, y] = [timeMs / longestMs, 1 - progress / furthest];
      return `${(x * CHART.width).toFixed(1)},${(y * CHART.height).toFixed(1)}`;
    });
    return svgElement("polyline", { class: kindOf(place), points: line.join(" ") });
  });
  const names = runs.map((run, place) => (place === own ? t.result.you : nameOf(run)));
  const times = runs.map(
    (run, place) => `${names[place]} ${formatClock(run.measures.timeMs ?? 0)}`,
  );
  const chart = {
    viewBox: `0 0 ${CHART.width} ${CHART.height}`,
    preserveAspectRatio: "none",
    role: "img",
    "aria-label": t.result.raceChart(times.join(", ")),
  };
  const keys = names.map((name, place) => element("span", { class: kindOf(place) }, name));
  return element(
    "figure",
    { class: "race-chart" },
    svgElement("svg", chart, ...lines),
    element("figcaption", { "aria-hidden": "true" }, ...keys),
  );
}
