// What a speed solver sees: tenths, both counts of moves, tiles a second, and splits.
import { progressOf, resultOf } from "#engine/slide";
import type { SlideSplit } from "#full";
import type { Counter, GameController, Play } from "../../../play/contract";
import { formatMeasure } from "../../../play/measures";
import { formatTenths, t } from "../../../text";
import { element, setText } from "../../../ui/dom";
import { markStale, tracked } from "../../../ui/stale";
import { ask } from "../../../worker/client";
import type { SlideBoard } from "../board";
import { wantsTimer } from "../stores";
import { Following } from "./following";
import "./speed.css";

const TENTH_MS = 100;

export class Speed {
  readonly #line = element("p", { class: "splits muted" });
  readonly #state = tracked({ splits: [] as SlideSplit[] });
  #finished = "";
  #timer: number | undefined;

  constructor(
    private readonly play: Play,
    private readonly board: SlideBoard,
    { controls, tray }: GameController,
  ) {
    new Following(play, board, controls);
    tray?.[0]?.append(this.#line);
    play.closed.addEventListener("abort", () => clearTimeout(this.#timer));
    this.tilesMoved();
  }

  /** The seconds that each row took, or in a relay each board. */
  get splits(): string | undefined {
    const { splits } = this.#state;
    if (!wantsTimer.get() || splits.length === 0) return undefined;
    const seconds = splits.map(({ timeMs }) => (timeMs / 1000).toFixed(1)).join(" · ");
    return (this.board.view.stages > 1 ? t.speed.boards : t.speed.rows)(seconds);
  }

  counters(): Counter[] | undefined {
    if (!wantsTimer.get()) return undefined;
    const { moves, slides } = this.board.view;
    const { timeMs = 0, tilesPerSecond = 0 } = resultOf(this.play.game).measures;
    return [
      { value: `${moves}/${slides}`, label: t.speed.tilesAndSlides },
      { value: formatTenths(timeMs), label: t.play.time },
      { value: formatMeasure("tilesPerSecond", tilesPerSecond), label: t.speed.tilesPerSecond },
    ];
  }

  async tilesMoved(): Promise<void> {
    const { stage, finishedRows } = this.board.view;
    const finished = `${stage} ${finishedRows}`;
    if (finished === this.#finished) return;
    this.#finished = finished;
    const options = { signal: this.play.closed };
    // Without its splits, the game goes on.
    const splits = await ask("slideSplits", [this.play.game], options).catch(() => undefined);
    if (splits) this.#state.splits = splits;
  }

  update(): void {
    this.#line.hidden = !wantsTimer.get();
    setText(this.#line, this.splits ?? t.speed.noSplits);
    const { isClockRunning } = this.play.progress;
    if (isClockRunning && wantsTimer.get()) this.#timer ??= window.setTimeout(this.#tick, TENTH_MS);
  }

  /** It stops by itself under a cover, where the clock stands still. */
  readonly #tick = (): void => {
    const readClock = () => progressOf(this.play.game).clockMs;
    const before = readClock();
    // An input that changes nothing still brings the clock up to date.
    this.play.act(() => false);
    this.#timer = undefined;
    if (readClock() > before) markStale();
  };
}
