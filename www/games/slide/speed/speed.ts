// What a speed solver sees: tenths, both counts of moves, tiles a second, and splits.
import { untracked } from "@preact/signals";
import { progressOf, resultOf } from "#engine/slide";
import type { SlideSplit } from "#full";
import type { Controls } from "../../../input/controls";
import type { Counter, Play } from "../../../play/contract";
import { formatMeasure } from "../../../play/measures";
import { formatTenths } from "../../../text";
import { effectUntil, signalFields } from "../../../ui/signals";
import { ask } from "../../../worker/client";
import type { SlideBoard } from "../board";
import { wantsTimer } from "../stores";
import { t } from "../text";
import { Following } from "./following";
import "./speed.css";

const TENTH_MS = 100;

export class Speed {
  readonly #state = signalFields({ splits: [] as SlideSplit[], tenths: 0 });
  #finished = "";

  constructor(
    private readonly play: Play,
    private readonly board: SlideBoard,
    controls: Controls,
  ) {
    new Following(play, board, controls);
    effectUntil(play.closed, () => {
      if (!wantsTimer.get()) return undefined;
      untracked(() => this.tilesMoved());
      const timer = play.progress.isClockRunning ? setInterval(this.#tick, TENTH_MS) : undefined;
      return () => clearInterval(timer);
    });
  }

  /** What stands under the board. */
  get line(): string | undefined {
    return wantsTimer.get() ? (this.splits ?? t.speed.noSplits) : undefined;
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
    // The clock is read afresh at every tenth.
    this.#state.tenths;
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
    if (!wantsTimer.get() || finished === this.#finished) return;
    this.#finished = finished;
    const options = { signal: this.play.closed };
    // Without its splits, the game goes on.
    const splits = await ask("slideSplits", [this.play.game], options).catch(() => undefined);
    if (splits) this.#state.splits = splits;
  }

  readonly #tick = (): void => {
    // An input that changes nothing still brings the clock up to date.
    this.play.act(() => false);
    this.#state.tenths = Math.floor(progressOf(this.play.game).clockMs / TENTH_MS);
  };
}
