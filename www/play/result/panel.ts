// The result of a finished game, which rises under its board.
import type { GameResult, Race, Standing, StarTargets } from "#full";
import { watchAddress } from "../../links/addresses";
import { settings } from "../../settings";
import { readOrWarn } from "../../storage/outbox";
import { type Result, totals } from "../../storage/records";
import { averageOf } from "../../storage/statistics";
import { t } from "../../text";
import { type Action, actionRow, element, fill } from "../../ui/dom";
import { tracked } from "../../ui/stale";
import { announce } from "../../ui/toast";
import type { Card, GameDescription, Play } from "../contract";
import {
  describedIn,
  formatAmount,
  formatMeasure,
  headlineOf,
  isHigherBetter,
  measureName,
} from "../measures";
import { openChallenge } from "../race/send";
import { outcomeFor, raceChart, verdictOf } from "../race/verdict";
import type { SavedGame } from "../saved-game";
import type { GameScreen } from "../screen";
import { loadResultWords } from "../text";
import { offerSound } from "./sound-offer";
import { starRow } from "./stars";
import "./panel.css";

const AVERAGED = 5;

export async function loadResultPanel(screen: GameScreen, play: Play, saved: SavedGame) {
  await loadResultWords();
  return new ResultPanel(screen, play, saved);
}

export class ResultPanel {
  readonly #root = element("section", { class: "card result", tabindex: -1 });
  readonly #form = tracked<{ latest?: readonly Result[]; bestMs?: number }>({});
  readonly #words = element("div", { class: "words" });
  readonly #details = detailsPanel();
  readonly #detailsBody = element("div", { class: "words" });
  readonly #extraActions = element("div");
  #shown = "";
  #labels = "";
  #card: Card | undefined;
  #soundOffer: HTMLElement | undefined;

  constructor(
    private readonly screen: GameScreen,
    private readonly play: Play,
    private readonly saved: SavedGame,
  ) {
    this.#details.append(this.#detailsBody, this.#extraActions);
  }

  /** Gives the panel for this card, or nothing if there is no card. */
  show(card: Card | undefined, race: Race | undefined): HTMLElement | undefined {
    const isNew = card && !this.#card;
    this.#card = card;
    if (!card) return undefined;
    const result = this.screen.module.engine.resultOf(this.play.game);
    if (isNew) this.#readForm(result);
    if (isNew && this.play.progress.status === "won") this.#soundOffer ??= offerSound();
    const state = JSON.stringify([card, result, this.play.scores, this.#form, race?.address]);
    if (state !== this.#shown) this.#build(card, result, race);
    if (isNew) announce(`${card.title} ${result.stars ? t.result.stars(result.stars) : ""}`);
    this.#shown = state;
    return this.#root;
  }

  async #readForm({ mode, countsForMode }: GameResult): Promise<void> {
    const key = `${this.screen.name}.${mode}`;
    const found = countsForMode
      ? await readOrWarn((entries) => entries.get(totals, key))
      : undefined;
    this.#form.latest = found?.latest;
    this.#form.bestMs = this.screen.module.keepsBestTime ? found?.bestMs : undefined;
  }

  #build(card: Card, result: GameResult, race: Race | undefined): void {
    const { module } = this.screen;
    const scoreName = race?.decidedBy[0] ?? headlineOf(this.#description, result.measures);
    const score = result.measures[scoreName];
    const targets = module.engine.starTargetsOf(this.play.game);
    const { standing } = this.play;
    const remark = standingInWords(standing, result);
    const line = race ? verdictOf(race, 1) : remark || card.text;
    const isGood = race ? outcomeFor(race, 1) === "won" : standing.kind === "newBest";
    const notes = [
      race && remark,
      line !== card.text && card.text,
      this.#againstBestTime(result),
      !race && this.#againstAverage(result),
      nextStar(result, targets),
    ].filter(Boolean);
    this.#root.setAttribute("aria-label", card.title);
    fill(
      this.#words,
      element("h2", {}, card.title),
      scoreOf(scoreName, score ?? 0),
      element("p", { class: isGood ? "standing good" : "standing" }, line),
      // A level with no known solution has nothing to measure stars by.
      (targets !== undefined || result.stars > 0) && starRow(result.stars),
    );
    fill(
      this.#detailsBody,
      notes.length > 0 && element("p", { class: "note" }, notes.join(" ")),
      race && raceChart(race, 1),
      this.#figures(result, scoreName),
    );
    // Figures can arrive late, and must not take a button from under a finger.
    const [actions, extras] = [this.#actions(race), card.actions?.slice(1) ?? []];
    const labels = [...actions, ...extras].map(({ label }) => label).join();
    if (labels === this.#labels) return;
    this.#labels = labels;
    fill(this.#extraActions, extras.length > 0 && actionRow(...extras));
    fill(this.#root, this.#words, this.#details, this.#soundOffer, actionRow(...actions));
  }

  get #description(): GameDescription {
    const { module } = this.screen;
    return describedIn(module, module.engine.modeOf(this.play.game));
  }

  get #average(): number | undefined {
    return averageOf(this.#form.latest ?? [], AVERAGED, ({ score }) => score);
  }

  #againstBestTime({ measures, isAssisted }: GameResult): string | undefined {
    const { bestMs, latest = [] } = this.#form;
    if (bestMs === undefined || isAssisted || latest.length < 2) return undefined;
    if (measures.timeMs === bestMs) return t.result.isBestTime;
    return t.result.bestTime(formatMeasure("timeMs", bestMs));
  }

  #againstAverage({ score, scoreMeasure }: GameResult): string | undefined {
    if (score === undefined || this.#average === undefined) return undefined;
    const gap = this.screen.module.engine.gapOf(scoreMeasure, score, this.#average);
    const say = gap?.isBetter ? t.result.better : t.result.worse;
    return gap && say(formatAmount(scoreMeasure, gap.by));
  }

  #figures(result: GameResult, scoreName: string): HTMLElement {
    const { scoreMeasure, measures } = this.#description;
    const names = [scoreMeasure, ...measures];
    const shown = names.filter((name) => name !== scoreName && name in result.measures);
    const figures = shown.map((name) => {
      const value = result.measures[name] ?? 0;
      const singular = value === 1 && t.result.unit(name, value);
      return [formatMeasure(name, value), singular || measureName(name)];
    });
    if (this.#average !== undefined) {
      figures.push([formatMeasure(scoreMeasure, this.#average), t.result.averageOf(AVERAGED)]);
    }
    const cells = figures.map(([value, label]) =>
      element("p", {}, element("b", {}, value), ` ${label}`),
    );
    return element("div", { class: "figures" }, ...cells);
  }

  #actions(race: Race | undefined): Action[] {
    const { screen, play, saved } = this;
    // The same words can come with newer actions, so the button looks its action up.
    const primary = () => this.#card?.actions?.[0];
    const again = { label: primary()?.label ?? t.play.playAgain, run: () => primary()?.run() };
    const watch = () => location.assign(`#${watchAddress(saved.key)}`);
    const send = () => openChallenge(screen, play, saved);
    const replay = { label: t.replay.title, run: watch };
    return race
      ? [replay, again, { label: t.result.sendBack, isPrimary: true, run: send }]
      : [replay, { label: t.result.challenge, run: send }, { ...again, isPrimary: true }];
  }
}

/** It stays open from game to game for a player who likes it so. */
function detailsPanel(): HTMLDetailsElement {
  const summary = element("summary", {}, t.result.details);
  const details = element("details", { open: settings.showsDetails.get() }, summary);
  summary.addEventListener("click", () => settings.showsDetails.set(!details.open));
  return details;
}

function standingInWords(standing: Standing, { isWon, isRankedByBoard }: GameResult): string {
  const words = t.result;
  switch (standing.kind) {
    case "unranked":
      return "";
    case "helped":
      return words.noRecord;
    case "first":
      // Nearly every level is won for the first time, so that is no news.
      if (isRankedByBoard) return "";
      return isWon ? words.firstWin : words.firstScore;
    case "equal":
      return words.isBest;
    case "newBest":
      return words.newBestBy(formatAmount(standing.measure, standing.by));
    case "behind":
      return words.behindBest(formatAmount(standing.measure, standing.by), standing.measure);
  }
}

function scoreOf(measure: string, value: number): HTMLElement {
  const unit = measure !== "timeMs" && element("small", {}, ` ${t.result.unit(measure, value)}`);
  return element("p", { class: "score" }, formatMeasure(measure, value), unit);
}

function nextStar({ stars }: GameResult, targets: StarTargets | undefined): string | undefined {
  if (!targets || stars === 3) return undefined;
  const needed = stars < 2 ? targets.two : targets.three;
  const amount =
    targets.measure === "timeMs"
      ? formatMeasure("timeMs", needed)
      : formatAmount(targets.measure, needed);
  const say = isHigherBetter(targets.measure) ? t.result.starAtLeast : t.result.starAtMost;
  return say(Math.max(2, stars + 1), amount);
}
