// Snake by hand.

import { signal } from "@preact/signals";
import { modeOf } from "#engine/snake";
import type { Controls } from "../../input/controls";
import type {
  Card,
  Change,
  Counter,
  GameController,
  GameMenu,
  Play,
  Tool,
} from "../../play/contract";
import { formatTenths } from "../../text";
import { Banner } from "./banner";
import type { SnakeBoard } from "./board";
import type { Commands } from "./commands";
import { GameLoop } from "./game-loop";
import { withSheets } from "./load";
import { noticeFor, resultCard } from "./messages";
import { modeName } from "./modes";
import { Pad } from "./pad";
import { t } from "./text";
import { toolsFor } from "./tools";
import { endOf, stageTitle } from "./variants";

/** The end is on show for this long before the result, and anything to press, appears. */
const RESULT_DELAY_MS = 900;

export class SnakeController implements GameController, Commands {
  readonly isRealTime = true;
  readonly controls: Controls;
  readonly #loop: GameLoop;
  readonly #mode: string;
  readonly #hasResult = signal(false);
  #wasTurned = false;

  constructor(
    private readonly play: Play,
    private readonly board: SnakeBoard,
  ) {
    const loop = new GameLoop(play, board);
    this.#loop = loop;
    this.#mode = modeOf(play.game);
    this.#hasResult.value = play.progress.status !== "playing";
    this.controls = { isUrgent: true, swipe: (way) => loop.steer(way), tap: () => loop.resume() };
    // Without the focus, keys no longer reach the game.
    addEventListener("blur", () => loop.state.autopilot || this.pause(), { signal: play.closed });
  }

  changed(change: Change): void {
    const isOver = this.play.progress.status !== "playing";
    // A swap is another tab's doing, so any plan made here is out of date.
    if (isOver || change === "swap") this.#loop.halt();
    if (!isOver) return;
    setTimeout(() => {
      this.#hasResult.value = true;
    }, RESULT_DELAY_MS);
  }

  tray() {
    const [{ play, board }, loop] = [this, this.#loop];
    const { camera } = play.host;
    // A phone that is rotated turns the board, and every direction with it.
    if (camera.isTurned !== this.#wasTurned && !loop.isStopped) this.pause();
    this.#wasTurned = camera.isTurned;
    return (
      <>
        <Banner notice={noticeFor(play, loop, board)} camera={camera} view={board.view} />
        <Pad steer={(shown) => loop.steer(camera.engineDirection(shown))} />
      </>
    );
  }

  pause(): void {
    this.#loop.pause();
    this.play.saveNow();
  }

  subtitle(): string {
    const { stage } = this.board.view;
    return stage ? stageTitle(stage) : modeName(this.#mode);
  }

  counters(): Counter[] {
    const best = this.play.scores.totals?.best?.score;
    const shown = best !== undefined && this.board.view.goal ? formatTenths(best) : best;
    return [...this.board.counters(), { value: shown ?? "–", label: t.play.best }];
  }

  tools(): Tool[] {
    return toolsFor(this.play, this, this.#loop);
  }

  card(): Card | undefined {
    if (!this.#hasResult.value) return undefined;
    const plain = resultCard(this.play, this.board.view, this);
    return endOf(this.play, this.board.view, plain, this);
  }

  menu(): GameMenu {
    return { modes: { key: "m", run: () => this.openOptions() } };
  }

  /** The subtitle leads to the sheet that the game came from. */
  openModes(): void {
    if (this.board.view.stage) this.openStages();
    else this.openOptions();
  }

  openOptions(): void {
    const { play } = this;
    // The snake must not run on while the sheet downloads.
    this.pause();
    withSheets(play, (sheets) => sheets.openModes(play, this.#mode));
  }

  openStages(): void {
    const { play, board } = this;
    this.pause();
    withSheets(play, (sheets) => sheets.openStages(play, board.view.stage));
  }

  showWayOut(): Promise<void> {
    const { play, board } = this;
    return withSheets(play, ({ showWayOut }) => showWayOut(play, board.view));
  }
}
