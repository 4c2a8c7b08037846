// Who steers, and whether time passes: the start, pauses, the countdown and the autopilot.
import { type Game, progressOf, snakeView } from "#play";
import type { Direction } from "../board/geometry";
import type { Table } from "../play/table";
import { Autopilot } from "./autopilot";

const COUNT_FROM = 3;
const COUNT_MS = 500;
/** A longer gap between frames is a stall. The player saw none of it, so it counts as one frame. */
const STALL_MS = 120;
const FRAME_MS = 16;
const FASTEST = 64;
/** The engine's clock rounds up, so a step this near is taken as due. */
const ROUNDING_MS = 0.01;
/** Bounds the work of a frame, however short the step that a link asks for. */
const MOST_STEPS_A_FRAME = 40;

export class Driver {
  autopilot: Autopilot | undefined;
  /** The number on show while counting down. */
  count: number | undefined;
  /** When time was last given to the game, while it is running. */
  #tickedAt: number | undefined;
  #countTimer: number | undefined;

  /** @param stepMs How long the step under way takes. */
  constructor(
    private readonly table: Table,
    private readonly stepMs: () => number,
  ) {
    table.closed.addEventListener("abort", () => this.halt());
  }

  get isRunning(): boolean {
    return this.#tickedAt !== undefined;
  }

  get isStopped(): boolean {
    return !this.isRunning && this.count === undefined;
  }

  /** A swipe also starts the game, resumes it, or takes it over from the autopilot. */
  steer(direction: Direction): void {
    const { status, isClockRunning } = this.table.progress;
    if (status !== "playing") return;
    if (this.autopilot && this.autopilot.haste > 1) {
      // No one can aim at this speed, so the swipe only asks for the wheel.
      this.toggleAutopilot();
      return;
    }
    this.#dropAutopilot();
    this.table.act((game) => game.swipe(direction));
    if (isClockRunning) {
      this.resume();
    } else {
      // The first step comes at once, so that the snake is seen to move on the next frame.
      this.#run();
      this.table.act((game) => game.tick(this.stepMs()));
    }
    this.table.room.refresh();
  }

  pause(): void {
    clearTimeout(this.#countTimer);
    this.count = undefined;
    this.#tickedAt = undefined;
  }

  /** Pauses, with the player in charge. */
  halt(): void {
    this.pause();
    this.#dropAutopilot();
  }

  resume(): void {
    if (!this.isStopped || !this.table.progress.isClockRunning) return;
    this.#countDown(this.autopilot ? 0 : COUNT_FROM);
  }

  toggleAutopilot(): void {
    const [wasOn, wasRunning] = [this.autopilot !== undefined, this.isRunning];
    this.halt();
    if (!wasOn) {
      this.table.markAssisted();
      const isWaiting = !this.table.progress.isClockRunning;
      this.table.act((game) => isWaiting && game.swipe(snakeView(game).facing));
      this.autopilot = new Autopilot(this.table, () => this.halt());
    }
    if (!wasOn || wasRunning) this.resume();
    this.table.room.refresh();
  }

  hasten(): void {
    const { autopilot } = this;
    if (autopilot) autopilot.haste = autopilot.haste < FASTEST ? autopilot.haste * 4 : 1;
    this.table.room.refresh();
  }

  /** Gives the game the time that has passed since the last frame. */
  advance(now: number): void {
    if (this.#tickedAt === undefined) return;
    const elapsed = now - this.#tickedAt;
    this.#tickedAt = now;
    const seen = elapsed > STALL_MS ? FRAME_MS : elapsed;
    this.table.act((game) => this.#play(game, seen * (this.autopilot?.haste ?? 1)));
  }

  /** The autopilot turns at the last moment, so a player who takes over finds no turn queued. */
  #play(game: Game, elapsedMs: number): boolean {
    let steps = 0;
    let left = elapsedMs;
    while (steps < MOST_STEPS_A_FRAME && game.status() === "playing") {
      if (this.autopilot?.isThinking) break;
      // A view takes time in proportion to the snake, and most frames have no step in them.
      const stepMs = steps === 0 ? this.stepMs() : snakeView(game).stepMs;
      const untilStep = Math.max(0, stepMs - progressOf(game).sinceStepMs);
      if (left < untilStep - ROUNDING_MS) {
        game.tick(Math.max(0, left));
        break;
      }
      this.autopilot?.steer(game);
      game.tick(untilStep);
      left -= untilStep;
      steps++;
    }
    return steps > 0;
  }

  #dropAutopilot(): void {
    this.autopilot?.stop();
    this.autopilot = undefined;
  }

  #countDown(count: number): void {
    this.count = count > 0 ? count : undefined;
    if (count > 0) this.#countTimer = window.setTimeout(() => this.#countDown(count - 1), COUNT_MS);
    else this.#run();
    this.table.room.refresh();
  }

  #run(): void {
    this.#tickedAt = performance.now();
  }
}
