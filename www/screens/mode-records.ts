// One mode's records: its best and averages, a chart of progress, and every result.
import { asGameName, type GameName, titleOf } from "../catalog";
import { codedError } from "../errors";
import { MODE_RECORDS, watchAddress } from "../links/addresses";
import type { GameModule } from "../play/contract";
import { loadGame } from "../play/load-game";
import {
  describedIn,
  formatAmount,
  formatMeasure,
  isHigherBetter,
  measureName,
} from "../play/measures";
import { starRow } from "../play/result/dom-stars";
import { allResults, setResults } from "../storage/all-results";
import { read, write } from "../storage/outbox";
import { groupOf, type Result, type Totals, totals } from "../storage/records";
import { averageOf, changeOver, winStreakOf } from "../storage/statistics";
import { explain, formatMoment, t } from "../text";
import { button, element, fill } from "../ui/dom";
import { choices } from "../ui/dom-controls";
import { removableList } from "../ui/removable-list";
import { toast } from "../ui/toast";
import { waitFor } from "../ui/waiting";
import { page } from "./dom-page";
import { keepFresh } from "./fresh";
import { progressChart } from "./progress-chart";
import { describeResult, figureRow, modeTitle } from "./result-words";

export async function modeRecordsScreen(
  address: string,
  signal: AbortSignal,
): Promise<HTMLElement> {
  const [gameName = "", encodedMode = ""] = address.slice(MODE_RECORDS.length).split("/");
  const name = asGameName(gameName);
  if (!name) throw codedError("unknown-game");
  const game = await loadGame(name);
  const mode = decodeURIComponent(encodedMode);
  const records = new ModeRecords(name, { ...game, ...describedIn(game, mode) }, mode);
  return records.screen(signal);
}

class ModeRecords {
  #measure: string;
  #totals: Totals | undefined;
  #refill = () => {};
  readonly #list = element("section", { class: "panel" });

  constructor(
    private readonly name: GameName,
    private readonly game: GameModule,
    private readonly mode: string,
  ) {
    this.#measure = game.scoreMeasure;
  }

  async screen(signal: AbortSignal): Promise<HTMLElement> {
    const summary = element("div", { class: "stack" });
    this.#refill = await keepFresh(summary, () => this.#summary(), signal);
    this.#showList(this.#totals?.latest ?? []);
    const subtitle = `${titleOf(this.name)} · ${modeTitle(this.game, this.mode)}`;
    const body = element("div", { class: "stack" }, summary, this.#list);
    const screen = page(t.records.title, element("p", { class: "muted subtitle" }, subtitle), body);
    screen.classList.add("mode-records", this.name);
    return screen;
  }

  async #summary(): Promise<HTMLElement[]> {
    const ofMode = await read((entries) => entries.get(totals, `${this.name}.${this.mode}`));
    this.#totals = ofMode;
    if (!ofMode?.played) return [];
    const { best, bestMs, latest, won, played } = ofMode;
    const shown = (score: number | undefined) =>
      score === undefined ? "–" : formatMeasure(this.game.scoreMeasure, score);
    const average = (count: number) => shown(averageOf(latest, count, ({ score }) => score));
    const top = figureRow([
      [shown(best?.score), t.records.best],
      [average(5), t.result.averageOf(5)],
      [average(12), t.result.averageOf(12)],
    ]);
    top.classList.add("large");
    const bestTime = bestMs === undefined ? "–" : formatMeasure("timeMs", bestMs);
    const times: [string, string][] = this.game.keepsBestTime ? [[bestTime, t.result.fastest]] : [];
    const streak = winStreakOf(ofMode);
    const wins = figureRow([
      ...times,
      [played, t.records.played],
      [`${Math.round((100 * won) / played)}%`, t.records.winRate],
      [streak, t.records.streak(streak)],
    ]);
    const chart = element("section", { class: "panel" }, ...this.#chart());
    const measures = [this.game.scoreMeasure, ...this.game.measures];
    const options = measures.map((measure) => [measure, measureName(measure)] as const);
    const tabs = choices(t.records.measure, options, this.#measure, (measure) => {
      this.#measure = measure;
      fill(chart, ...this.#chart());
    });
    tabs.querySelector("legend")?.classList.add("unseen");
    return [top, wins, tabs, chart];
  }

  /** Results of the first release have their score and no other measure. */
  #figure({ score, measures, stars }: Result): number | undefined {
    if (this.#measure === this.game.scoreMeasure) return score;
    return stars ? measures?.[this.#measure] : undefined;
  }

  #chart(): HTMLElement[] {
    const measure = this.#measure;
    const unaided = this.#totals?.latest.filter(({ isAssisted }) => !isAssisted) ?? [];
    const charted = unaided.filter((result) => this.#figure(result) !== undefined);
    const values = charted.map((result) => this.#figure(result) ?? 0);
    if (values.length < 2) return [element("p", { class: "muted" }, t.records.tooFew)];
    const change = changeOver(values);
    const isBetter = change !== undefined && change > 0 === isHigherBetter(measure);
    const trend =
      change &&
      (isBetter ? t.records.better : t.records.worse)(
        formatAmount(measure, Math.abs(change)),
        values.length,
      );
    const format = (value: number) => formatMeasure(measure, value);
    const label = t.records.chart(
      measureName(measure),
      values.length,
      format(values[0] ?? 0),
      format(values.at(-1) ?? 0),
    );
    const heading = element(
      "p",
      { class: isBetter ? "trend-words good" : "trend-words" },
      trend || t.records.lastGames(values.length),
    );
    const about: Partial<Record<string, string>> = t.records.aboutMeasures;
    const note = about[measure] ? [element("p", { class: "muted note" }, about[measure])] : [];
    return [heading, progressChart(values, label, format), ...note];
  }

  /** A best that is older than these comes first, or a false one would lie years down the list. */
  #showList(results: readonly Result[]): void {
    const { best, latest = [], played = 0 } = this.#totals ?? {};
    const isBest = ({ key, at }: Result) => key === best?.key && at === best.at;
    const recent = new Set(latest.map(({ key }) => key));
    const hasReplay = (result: Result) =>
      result.stars !== undefined && (result.wasBest === true || recent.has(result.key));
    const list = removableList({
      items: [...(best && !results.some(isBest) ? [best] : []), ...results.toReversed()],
      emptyText: t.records.none,
      removedText: t.records.removed,
      describe: (result) => ({
        title: describeResult(this.game, result) + (isBest(result) ? ` · ${t.records.best}` : ""),
        details: [[result.title, formatMoment(result.at)].filter(Boolean).join(" · ")],
        badge: result.stars ? starRow(result.stars) : undefined,
        isInert: !hasReplay(result),
      }),
      open: ({ key, at }) => location.assign(`#${watchAddress(key, at)}`),
      setRemoved: (result, isRemoved) => this.#setRemoved(result, isRemoved),
    });
    const showAll = async () => {
      const all = await waitFor(read((entries) => allResults(entries, this.name)));
      this.#showList(all.filter((result) => groupOf(result) === this.mode && !result.isRemoved));
    };
    const onFailure = (error: unknown) => toast(explain(error));
    const all = button(
      { class: "button" },
      () => showAll().catch(onFailure),
      t.records.all(played),
    );
    fill(this.#list, list, results.length < played && element("div", { class: "actions" }, all));
  }

  async #setRemoved({ key, at }: Result, isRemoved: boolean): Promise<void> {
    await write(async (entries) => {
      const results = await allResults(entries, this.name);
      const marked = results.map((one) =>
        one.key === key && one.at === at ? { ...one, isRemoved } : one,
      );
      await setResults(entries, this.name, marked);
    });
    this.#refill();
  }
}
