// A game's log, played in its own time on a board, undos included.
import type { Game } from "#full";
import { beforeFrame } from "../ui/later";
import { signalFields } from "../ui/signals";
import type { Engine, GameBoard } from "./contract";

const SPEEDS = [0.5, 1, 2, 4, 8, 16];
/** The start is on show for this long before the first move. */
const OPENING_MS = 600;

export class Playback {
  /** `tenths` is the time as the timeline shows it, which changes less often than a frame. */
  readonly state = signalFields({ entries: 0, isPlaying: false, speed: 1, tenths: 0 });
  readonly lengthMs: number;
  readonly #times: Uint32Array;
  #timeMs = -OPENING_MS;
  #lastFrameAt = 0;

  /** @param replay From `replayOf`. The board must show it whenever it is moved. */
  constructor(
    private readonly engine: Engine,
    readonly replay: Game,
    private readonly board: GameBoard,
    private readonly onEnd: () => void,
  ) {
    this.#times = engine.replayTimesOf(replay);
    this.lengthMs = this.#times.at(-1) ?? 0;
  }

  get entryCount(): number {
    return this.#times.length;
  }

  get isAtEnd(): boolean {
    return this.state.entries === this.entryCount;
  }

  /** How far along the timeline so many entries have been played, from 0 to 1. */
  fractionAt(entries: number): number {
    return (this.#times[entries - 1] ?? 0) / (this.lengthMs || 1);
  }

  play(): void {
    if (this.isAtEnd) this.#showTime(-OPENING_MS);
    this.#setPlaying(true);
  }

  pause(): void {
    this.#setPlaying(false);
  }

  changeSpeed(): void {
    this.state.speed = SPEEDS[(SPEEDS.indexOf(this.state.speed) + 1) % SPEEDS.length] ?? 1;
  }

  stopAfter(entries: number): void {
    this.pause();
    this.engine.seekEntry(this.replay, entries);
    this.#setTime(this.#times[entries - 1] ?? -OPENING_MS);
    this.#showEntries(entries);
  }

  stopAt(timeMs: number): void {
    this.pause();
    this.#showTime(timeMs);
  }

  #setPlaying(isPlaying: boolean): void {
    this.state.isPlaying = isPlaying;
    this.#lastFrameAt = performance.now();
    this.board.followClock?.(isPlaying);
    if (isPlaying) beforeFrame(this.#advance);
  }

  readonly #advance = (): void => {
    if (!this.state.isPlaying) return;
    const now = performance.now();
    this.#showTime(this.#timeMs + (now - this.#lastFrameAt) * this.state.speed);
    this.#lastFrameAt = now;
    if (!this.isAtEnd) {
      beforeFrame(this.#advance);
      return;
    }
    this.pause();
    this.onEnd();
  };

  #setTime(timeMs: number): void {
    this.#timeMs = Math.min(timeMs, this.lengthMs);
    this.state.tenths = Math.floor(Math.max(0, this.#timeMs) / 100);
  }

  #showTime(timeMs: number): void {
    this.#setTime(timeMs);
    // The first move is made at no time at all, so the start itself lies just before that.
    const isAtStart = timeMs <= 0;
    if (isAtStart) this.engine.seekEntry(this.replay, 0);
    this.#showEntries(isAtStart ? 0 : this.engine.seekTime(this.replay, timeMs));
  }

  #showEntries(entries: number): void {
    const moved = entries - this.state.entries;
    if (moved === 0) return;
    this.state.entries = entries;
    const isPlayedOn = moved === 1 || (moved > 0 && this.state.isPlaying);
    this.board.show(this.replay, isPlayedOn ? "move" : moved === -1 ? "retrace" : "swap");
  }
}
