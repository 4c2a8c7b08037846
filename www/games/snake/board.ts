// A game of Snake as it looks.
import type * as own from "#engine/snake";
import type { Game, SnakeView } from "#engine/snake";
import type { Layout } from "../../board/camera";
import type { Frame } from "../../board/frame";
import { clamp, type Direction, type Point } from "../../board/geometry";
import { progressAt } from "../../board/motion";
import type { Change, Counter, GameBoard } from "../../play/contract";
import { withGame } from "../../play/with-game";
import { t } from "../../text";
import { cue } from "../../ui/cues";
import { tracked } from "../../ui/stale";
import { prefersStillness } from "../../ui/theme";
import { BoardPainter } from "./painter";
import { paintRival } from "./rival";
import { cellAt } from "./track";

const CRASH_MS = 260;

export class SnakeBoard implements GameBoard {
  view: SnakeView;
  /** Eating makes no sound, as when the autopilot plays. */
  isQuiet = false;
  readonly layout: Layout;
  readonly marks = tracked<{
    /** While the game's own clock is in use, it times each glide. Otherwise the board does. */
    clock?: "running" | "stopped";
    /** The turns to make when the countdown ends. */
    aim?: readonly Direction[];
  }>({});
  readonly #painter = new BoardPainter();
  #before: SnakeView;
  #rivalGame: Game | undefined;
  #rival: readonly number[] = [];
  #steppedAt = -Infinity;

  constructor(
    private game: Game,
    closed: AbortSignal,
    private readonly engine: Pick<
      typeof own,
      "Game" | "progressOf" | "replayOf" | "seekTime" | "snakeView"
    >,
  ) {
    closed.addEventListener("abort", () => this.#rivalGame?.free());
    this.view = this.engine.snakeView(game);
    this.#before = this.view;
    this.layout = { size: { width: this.view.width, height: this.view.height }, canTurn: true };
  }

  show(game: Game, change: Change): void {
    const previous = this.view;
    this.game = game;
    this.view = this.engine.snakeView(game);
    if (change === "learn") return;
    if (game.status() !== "playing" || this.view.body[0] !== previous.body[0]) {
      this.#before = change === "swap" ? this.view : previous;
      this.#steppedAt = change === "swap" ? -Infinity : performance.now();
    }
    if (change === "move" && this.view.score > previous.score && !this.isQuiet) cue("score");
  }

  paint(frame: Frame): boolean {
    const [state, before] = [this.view, this.#before];
    const facing = this.#facing;
    const status = this.game.status();
    const clock = status === "playing" ? this.marks.clock : undefined;
    const crash = status === "lost" ? progressAt(frame.now, this.#steppedAt, CRASH_MS) : undefined;
    const ownGlide = status === "lost" ? 1 : progressAt(frame.now, this.#steppedAt, state.stepMs);
    const glide = clock ? this.#clockGlide() : ownGlide;
    const isWaiting = clock === "stopped";
    this.#painter.paint(frame, { state, before, facing, glide, crash, isWaiting });
    paintRival(frame, state, this.#rival);
    return clock ? clock === "running" : (crash ?? glide) < 1;
  }

  markedCells(): Point[] {
    return [cellAt(this.view, this.view.body[0] ?? 0)];
  }

  counters(): Counter[] {
    const { score, hasBonus, bonusStepsLeft, stepMs } = this.view;
    const bonusSeconds = Math.ceil((bonusStepsLeft * stepMs) / 1000);
    const bonus = { value: bonusSeconds || "–", label: t.snake.bonusSeconds(bonusSeconds) };
    return [{ value: score, label: t.snake.score }, ...(hasBonus ? [bonus] : [])];
  }

  followClock(isRunning: boolean): void {
    this.marks.clock = isRunning ? "running" : undefined;
  }

  showRival(save: string, timeMs: number): void {
    const { engine } = this;
    this.#rivalGame ??= withGame(engine.Game.restore(save), engine.replayOf);
    engine.seekTime(this.#rivalGame, timeMs);
    this.#rival = engine.snakeView(this.#rivalGame).body;
  }

  /** A turn that the engine has queued comes before any that is only aimed. */
  get #facing(): Direction {
    const { facing, heading } = this.view;
    return facing === heading ? (this.marks.aim?.[0] ?? facing) : facing;
  }

  /** The engine's own clock says how far the step has got, so a pause holds it exactly. */
  #clockGlide(): number {
    const { vacated, score, stepMs } = this.view;
    const hasStepped = vacated !== undefined || score > 0;
    if (!hasStepped || prefersStillness()) return 1;
    return clamp(this.engine.progressOf(this.game).sinceStepMs / stepMs, 0, 1);
  }
}
