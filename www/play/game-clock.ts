// Gives a puzzle the time that passes while it is watched.
import type { Game, Progress } from "#full";

export class GameClock {
  #readAt: number | undefined;
  #secondTimer: number | undefined;

  constructor(private readonly game: () => Game) {}

  setRunning(isRunning: boolean): void {
    this.catchUp();
    this.#readAt = isRunning ? performance.now() : undefined;
    if (!isRunning) clearTimeout(this.#secondTimer);
  }

  catchUp(): void {
    if (this.#readAt === undefined) return;
    const now = performance.now();
    this.game().tick(Math.max(0, now - this.#readAt));
    this.#readAt = now;
  }

  /** Calls back just after the clock next shows another second, if it is running. */
  onNextSecond({ isClockRunning, clockMs }: Progress, callback: () => void): void {
    clearTimeout(this.#secondTimer);
    if (this.#readAt === undefined || !isClockRunning) return;
    this.#secondTimer = window.setTimeout(callback, 1005 - (clockMs % 1000));
  }
}
