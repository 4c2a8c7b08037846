// The activity of a review: a replay that stops at the moments worth learning from.
import type { Game, MinesMoment, MinesReview } from "#full";
import type { Activity, Attention, Card, Tool } from "../../../play/contract";
import { type ReplayExits, Replaying } from "../../../play/replaying";
import type { GameScreen } from "../../../play/screen";
import { icons } from "../../../ui/icons";
import { ask } from "../../../worker/client";
import { adviceCard } from "../advice-card";
import type { MinesBoard } from "../board";
import { percentOf } from "../marks";
import { t } from "../text";
import { goToLesson } from "./lessons-sheet";
import "./learning.css";

const BUDGET_MS = 8000;

export class Reviewing implements Activity {
  readonly board: MinesBoard;
  readonly controls = {};
  readonly #replay: Replaying;
  #moment: MinesMoment | undefined;

  static async prepare(screen: GameScreen, game: Game, exits: ReplayExits) {
    const options = { signal: screen.signal, budgetMs: BUDGET_MS };
    const review = await ask("minesReview", [game, BUDGET_MS], options);
    if (!review) throw screen.signal.reason;
    return () => new Reviewing(screen, game, exits, review);
  }

  private constructor(
    private readonly screen: GameScreen,
    game: Game,
    exits: ReplayExits,
    private readonly review: MinesReview,
  ) {
    this.#replay = new Replaying(screen, game, exits);
    this.board = this.#replay.board as MinesBoard;
    for (const { entries, kind, isFatal } of review.moments) {
      this.#replay.markTimeline(entries, isFatal ? "fatal" : kind);
    }
    const fatal = review.moments.findLast(({ isFatal }) => isFatal);
    this.#replay.stopAfter((fatal ?? review.moments[0])?.entries ?? 0);
  }

  subtitle(): string {
    return t.mines.review;
  }

  counters() {
    const { moments } = this.review;
    const count = (...kinds: string[]) => moments.filter(({ kind }) => kinds.includes(kind)).length;
    const [guesses, flags] = [count("needless-guess", "forced-guess"), count("wrong-flag")];
    return [
      ...this.board.counters(),
      { value: guesses, label: t.learning.review.guesses(guesses) },
      { value: flags, label: t.learning.review.wrongFlags(flags) },
    ];
  }

  card(): Card | undefined {
    const words = t.learning.review;
    const { moments, isPartial } = this.review;
    const moment = this.#moment;
    if (!moment) {
      if (this.#replay.entries > 0) return this.#replay.card();
      if (isPartial) return { title: words.partial };
      return moments.length === 0
        ? { title: words.flawless, text: words.nothing, tone: "good" }
        : undefined;
    }
    const { title, text, actions = [] } = adviceCard(this.board, moment.advice);
    if (this.board.marks.link !== undefined) return { title, text, actions };
    const { pattern } = moment.advice;
    const lesson = pattern && {
      label: words.practise,
      run: () => goToLesson(pattern),
    };
    return {
      title: titleOf(moment),
      text: moment.kind === "forced-guess" ? comparedWithBest(moment, text) : `${title} ${text}`,
      tone: moment.isFatal ? "bad" : undefined,
      actions: [...actions, ...(lesson ? [lesson] : [])],
    };
  }

  tools(): Tool[] {
    const words = t.learning.review;
    const { entries } = this.#replay;
    const jump = (to: MinesMoment | undefined) => ({
      isDisabled: !to,
      run: () => to && this.#replay.stopAfter(to.entries),
    });
    const previous = this.review.moments.findLast((moment) => moment.entries < entries);
    const next = this.review.moments.find((moment) => moment.entries > entries);
    return [
      { label: words.previous, icon: icons.undo, key: "z", ...jump(previous) },
      this.#replay.playTool,
      { label: words.next, icon: icons.redo, key: "y", ...jump(next) },
      this.#replay.takeOverTool,
    ];
  }

  tray() {
    this.#markMoment();
    return this.#replay.tray();
  }

  #markMoment(): void {
    const { entries, isPlaying } = this.#replay;
    const moment = isPlaying
      ? undefined
      : this.review.moments.find((one) => one.entries === entries);
    if (moment === this.#moment) return;
    this.#moment = moment;
    this.board.showAdvice(moment?.advice);
    Object.assign(this.board.marks, { played: moment?.cell, verdict: { safe: moment?.safe } });
    if (moment) this.screen.view.pointOut(moment.advice.cell);
  }

  setAttention(attention: Attention): void {
    this.#replay.setAttention(attention);
  }

  close(): void {
    this.#replay.close();
  }
}

function titleOf({ kind, chance, thinkMs }: MinesMoment): string {
  const words = t.learning.review;
  if (kind === "long-think") return words.longThink(Math.round(thinkMs / 1000));
  if (kind === "wrong-flag") return words.wrongFlag;
  if (chance === 1) return words.dugProvedMine;
  return (kind === "forced-guess" ? words.forcedGuess : words.needlessGuess)(percentOf(chance));
}

function comparedWithBest({ cell, advice }: MinesMoment, why = ""): string {
  const wasBest = cell.x === advice.cell.x && cell.y === advice.cell.y;
  return wasBest ? t.learning.review.wasBest : `${t.learning.review.bestWas} ${why}`;
}
