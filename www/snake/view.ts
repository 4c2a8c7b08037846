// Snake on the screen.
import { progressOf, type SnakeView, snakeView } from "#play";
import type { Frame } from "../board/frame";
import { clamp } from "../board/geometry";
import { progressAt } from "../board/motion";
import type { Controls } from "../input/controls";
import type { Card, Change, Counter, GameView, Tool } from "../play/contract";
import type { Table } from "../play/table";
import { t } from "../text";
import { cue } from "../ui/cues";
import { fill } from "../ui/dom";
import { icons } from "../ui/icons";
import { prefersStillness } from "../ui/theme";
import { STEP } from "./autopilot";
import { Banner } from "./banner";
import { Driver } from "./driver";
import { noticeFor, resultCard } from "./messages";
import { modeName, modeOfId } from "./modes";
import { arrowPad, padSetting } from "./pad";
import { BoardPainter } from "./painter";
import { toolsFor } from "./tools";

const CRASH_MS = 260;
/** The end is on show for this long before the result, and anything to press, appears. */
const RESULT_DELAY_MS = 900;

export class SnakeScreen implements GameView {
  readonly isRealTime = true;
  readonly layout;
  readonly controls: Controls;
  readonly #driver: Driver;
  readonly #mode: string;
  readonly #banner = new Banner();
  readonly #painter = new BoardPainter();
  readonly #pad: HTMLElement;
  #state: SnakeView;
  #before: SnakeView;
  #steppedAt = -Infinity;
  #hasResult: boolean;
  #wasTurned: boolean | undefined;

  constructor(private readonly table: Table) {
    const { room, game, closed } = table;
    const driver = new Driver(table, () => this.#state.stepMs);
    this.#driver = driver;
    this.#mode = modeOfId(game.id());
    this.#state = snakeView(game);
    this.#before = this.#state;
    this.#hasResult = table.progress.status !== "playing";
    this.layout = { size: { width: this.#state.width, height: this.#state.height }, canTurn: true };
    this.controls = { swipe: (way) => driver.steer(way), tap: () => driver.resume() };
    this.#pad = arrowPad((shown) => driver.steer(room.camera.engineDirection(shown)));
    if (!table.isReplay) fill(room.tray, this.#banner.root, this.#pad);
    // Without the focus, keys no longer reach the game.
    addEventListener("blur", () => driver.autopilot || this.pause(), { signal: closed });
  }

  changed(change: Change): void {
    const previous = this.#state;
    this.#state = snakeView(this.table.game);
    const isOver = this.table.progress.status !== "playing";
    if (isOver || this.#state.body[0] !== previous.body[0]) {
      this.#before = previous;
      this.#steppedAt = performance.now();
    }
    const hasEaten = change === "move" && this.#state.score > previous.score;
    if (hasEaten && !this.#driver.autopilot) cue("score");
    // A swap is another tab's doing, so any plan made here is out of date.
    if (isOver || change === "swap") this.#driver.halt();
    if (!isOver) return;
    setTimeout(() => {
      this.#hasResult = true;
      if (!this.table.closed.aborted) this.table.room.refresh();
    }, RESULT_DELAY_MS);
  }

  paint(frame: Frame): boolean {
    const { camera, now } = frame;
    // A phone that is rotated turns the board, and every direction with it.
    if (camera.isTurned !== this.#wasTurned && !this.#driver.isStopped) this.pause();
    this.#wasTurned = camera.isTurned;
    this.#driver.advance(performance.now());

    const [state, before] = [this.#state, this.#before];
    const { status } = this.table.progress;
    const crash = status === "lost" ? progressAt(now, this.#steppedAt, CRASH_MS) : undefined;
    const followsClock = status === "playing" && !this.table.isReplay;
    const ownGlide = status === "lost" ? 1 : progressAt(now, this.#steppedAt, state.stepMs);
    const glide = followsClock ? this.#clockGlide() : ownGlide;
    const isWaiting = followsClock && !this.#driver.isRunning;
    this.#painter.paint(frame, { state, before, glide, crash, isWaiting });
    if (!this.#driver.isRunning) this.#banner.placeOver(camera, state);
    return followsClock ? this.#driver.isRunning : (crash ?? glide) < 1;
  }

  pause(): void {
    this.#driver.pause();
    this.table.session.saveNow();
    this.table.room.refresh();
  }

  subtitle(): string {
    return modeName(this.#mode);
  }

  counters(): Counter[] {
    const { score, bonusStepsLeft, stepMs } = this.#state;
    const bonusSeconds = Math.ceil((bonusStepsLeft * stepMs) / 1000);
    const bonus = { value: bonusSeconds || "–", label: t.snake.bonusSeconds };
    return [
      { value: score, label: t.snake.score },
      ...(this.#mode.includes("bonus=on") ? [bonus] : []),
      { value: this.table.scores.best ?? "–", label: t.play.best },
    ];
  }

  tools(): Tool[] {
    return toolsFor(this.table, this.#driver, this.#hasResult);
  }

  /** Also brings the banner and the pad up to date, since the shell asks after every change. */
  card(): Card | undefined {
    this.#banner.show(noticeFor(this.table, this.#driver));
    this.#pad.hidden = this.#hasResult || !padSetting.get();
    return this.#hasResult ? resultCard(this.table, this.#state) : undefined;
  }

  score(): number {
    return this.#state.score;
  }

  menu(): Tool[] {
    const run = () => import("./sheets").then(({ replayLastGame }) => replayLastGame());
    return [{ label: t.snake.replayLast, icon: icons.play, run }];
  }

  openModes(): void {
    import("./sheets").then(({ openModes }) => openModes(this.table.room, this.#mode));
  }

  nextId(): string {
    return `snake?${this.#mode}`;
  }

  replayDelayMs(move: string): number {
    return move === STEP ? this.#state.stepMs : 0;
  }

  /** The engine's own clock says how far the step has got, so a pause holds it exactly. */
  #clockGlide(): number {
    const { vacated, score, stepMs } = this.#state;
    const hasStepped = vacated !== undefined || score > 0;
    if (!hasStepped || prefersStillness()) return 1;
    return clamp(progressOf(this.table.game).sinceStepMs / stepMs, 0, 1);
  }
}
