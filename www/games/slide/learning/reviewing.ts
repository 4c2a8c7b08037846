// The activity of a review: a replay that stops where moves were wasted.
import type { Game, SlideDetour, SlideReview, SlideShare } from "#full";
import type { Activity, Attention, Card, Tool } from "../../../play/contract";
import { formatAmount } from "../../../play/measures";
import { type ReplayExits, Replaying } from "../../../play/replaying";
import type { GameScreen } from "../../../play/screen";
import { icons } from "../../../ui/icons";
import { ask } from "../../../worker/client";
import type { SlideBoard } from "../board";
import { t } from "../text";
import "./learning.css";

const BUDGET_MS = 15_000;

type Moment = SlideDetour | SlideShare;

export class Reviewing implements Activity {
  readonly board: SlideBoard;
  readonly controls = {};
  readonly #replay: Replaying;
  readonly #moments: Moment[];

  static async prepare(screen: GameScreen, game: Game, exits: ReplayExits) {
    const options = { signal: screen.signal, budgetMs: BUDGET_MS };
    const review = await ask("slideReview", [game, BUDGET_MS], options);
    if (!review) throw screen.signal.reason;
    return () => new Reviewing(new Replaying(screen, game, exits), review);
  }

  private constructor(
    replay: Replaying,
    private readonly review: SlideReview,
  ) {
    this.#replay = replay;
    this.board = replay.board as SlideBoard;
    this.#moments = review.detours ?? review.shares;
    for (const { entries, wasted } of this.#moments) {
      replay.markTimeline(entries, wasted > 0 ? "wasteful" : "thrifty");
    }
    const [worst] = this.#moments.toSorted((one, other) => other.wasted - one.wasted);
    replay.stopAfter(worst?.entries ?? 0);
  }

  subtitle(): string {
    return t.slide.review;
  }

  counters() {
    const wasted = this.#moments.reduce((sum, moment) => sum + moment.wasted, 0);
    const value = this.review.isPartial ? `${wasted}+` : wasted;
    const label = this.review.detours ? t.slideReview.wasted : t.slideReview.overCoach;
    return [...this.board.counters(), { value, label }];
  }

  card(): Card | undefined {
    const words = t.slideReview;
    const moment = this.#moment;
    if (moment) return "way" in moment ? detourCard(moment) : shareCard(moment);
    const lastEntries = this.#moments.at(-1)?.entries ?? -1;
    if (this.review.isPartial && this.#replay.entries > lastEntries)
      return { title: words.partial };
    if (this.#replay.entries > 0) return this.#replay.card();
    return this.#moments.length === 0 ? { title: words.flawless, tone: "good" } : undefined;
  }

  tools(): Tool[] {
    const { entries, playTool, takeOverTool } = this.#replay;
    const jumpTool = (label: string, icon: string, key: string, to: Moment | undefined) => {
      const run = () => to && this.#replay.stopAfter(to.entries);
      return { label, icon, key, isDisabled: !to, run };
    };
    const earlier = this.#moments.findLast((moment) => moment.entries < entries);
    const later = this.#moments.find((moment) => moment.entries > entries);
    return [
      jumpTool(t.slideReview.previous, icons.undo, "z", earlier),
      playTool,
      jumpTool(t.slideReview.next, icons.redo, "y", later),
      takeOverTool,
    ];
  }

  tray() {
    this.#markMoment();
    return this.#replay.tray();
  }

  #markMoment(): void {
    const [moment, { marks }] = [this.#moment, this.board];
    if (moment && "way" in moment) marks.hinted ??= moment;
  }

  setAttention(attention: Attention): void {
    this.#replay.setAttention(attention);
  }

  close(): void {
    this.#replay.close();
  }

  get #moment(): Moment | undefined {
    const { entries, isPlaying } = this.#replay;
    return isPlaying ? undefined : this.#moments.find((moment) => moment.entries === entries);
  }
}

function detourCard({ wasted, distance, tile, way }: SlideDetour): Card {
  const words = t.slideReview;
  const text = words.better(t.slide.moves(distance), tile, t.play.directions[way]);
  return { title: words.detour(t.slide.moves(wasted)), text };
}

function shareCard({ split, percent, coached, wasted }: SlideShare): Card {
  const words = t.slideReview;
  const rows = words.rows(split.firstRow, split.lastRow);
  return {
    title: words.share(rows, t.slide.moves(split.moves), percent),
    text: words.coached(formatAmount("timeMs", split.timeMs), t.slide.moves(coached)),
    tone: wasted > 0 ? undefined : "good",
  };
}
