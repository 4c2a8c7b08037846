// Snake by hand.
import { modeOf } from "#engine/snake";
import type { Controls } from "../../input/controls";
import type { Card, Change, Counter, GameController, Play, Tool } from "../../play/contract";
import { formatTenths, t } from "../../text";
import { icons } from "../../ui/icons";
import { tracked } from "../../ui/stale";
import { whenLoaded } from "../../ui/waiting";
import { Banner } from "./banner";
import type { SnakeBoard } from "./board";
import type { Commands } from "./commands";
import { GameLoop } from "./game-loop";
import { noticeFor, resultCard } from "./messages";
import { modeName } from "./modes";
import { Pad } from "./pad";
import { stagesTool, toolsFor } from "./tools";

/** The end is on show for this long before the result, and anything to press, appears. */
const RESULT_DELAY_MS = 900;

export class SnakeController implements GameController, Commands {
  readonly modesTool = { key: "m", run: () => this.openOptions() };
  readonly isRealTime = true;
  readonly controls: Controls;
  readonly tray: HTMLElement[];
  readonly #loop: GameLoop;
  readonly #banner = new Banner();
  readonly #pad: Pad;
  readonly #mode: string;
  readonly #state = tracked<{
    hasResult?: boolean;
    variants?: typeof import("./variants");
    isLoading?: boolean;
  }>({});
  #wasTurned = false;

  constructor(
    private readonly play: Play,
    private readonly board: SnakeBoard,
  ) {
    const loop = new GameLoop(play, board);
    this.#loop = loop;
    this.#mode = modeOf(play.game);
    this.#state.hasResult = play.progress.status !== "playing";
    this.controls = { isUrgent: true, swipe: (way) => loop.steer(way), tap: () => loop.resume() };
    this.#pad = new Pad((shown) => loop.steer(play.host.camera.engineDirection(shown)));
    this.tray = [this.#banner.root, this.#pad.root];
    if (board.view.goal || board.view.twists.length > 0) this.#loadVariants();
    // Without the focus, keys no longer reach the game.
    addEventListener("blur", () => loop.state.autopilot || this.pause(), { signal: play.closed });
  }

  changed(change: Change): void {
    const isOver = this.play.progress.status !== "playing";
    // A swap is another tab's doing, so any plan made here is out of date.
    if (isOver || change === "swap") this.#loop.halt();
    if (!isOver) return;
    setTimeout(() => {
      this.#state.hasResult = true;
    }, RESULT_DELAY_MS);
  }

  update(): void {
    const { camera } = this.play.host;
    // A phone that is rotated turns the board, and every direction with it.
    if (camera.isTurned !== this.#wasTurned && !this.#loop.isStopped) this.pause();
    this.#wasTurned = camera.isTurned;
    const rules = this.#loop.isRunning ? undefined : this.#state.variants?.rulesOf(this.board.view);
    this.#banner.show(noticeFor(this.play, this.#loop, this.board, rules));
    if (!this.#loop.isRunning) this.#banner.placeOver(camera, this.board.view);
    this.#pad.update();
  }

  pause(): void {
    this.#loop.pause();
    this.play.saveNow();
  }

  subtitle(): string {
    const { stage } = this.board.view;
    return (stage && this.#state.variants?.stageTitle(stage)) || modeName(this.#mode);
  }

  counters(): Counter[] {
    const { best } = this.play.scores;
    const shown = best !== undefined && this.board.view.goal ? formatTenths(best) : best;
    return [...this.board.counters(), { value: shown ?? "–", label: t.play.best }];
  }

  tools(): Tool[] {
    return toolsFor(this.play, this, this.#loop);
  }

  card(): Card | undefined {
    const { hasResult, isLoading, variants } = this.#state;
    if (!hasResult || isLoading) return undefined;
    const plain = resultCard(this.play, this.board.view, this);
    return variants?.endOf(this.play, this.board.view, plain, this) ?? plain;
  }

  menu(): Tool[] {
    const run = () =>
      whenLoaded(import("./sheets"), this.play.closed, (sheets) =>
        sheets.replayLastGame(this.play.closed),
      );
    return [stagesTool(this), { label: t.snake.replayLast, icon: icons.play, run }];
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
    whenLoaded(import("./sheets"), play.closed, (sheets) => sheets.openModes(play, this.#mode));
  }

  openStages(): void {
    const { play, board } = this;
    this.pause();
    whenLoaded(import("./sheets"), play.closed, (sheets) =>
      sheets.openStages(play, board.view.stage),
    );
  }

  showWayOut(): Promise<void> {
    const { play, board } = this;
    return whenLoaded(import("./way-out"), play.closed, ({ showWayOut }) =>
      showWayOut(play, board.view),
    );
  }

  async #loadVariants(): Promise<void> {
    this.#state.isLoading = true;
    try {
      const variants = await import("./variants");
      await variants.loadLaterWords();
      this.#state.variants = variants;
    } catch {
      // The game plays all the same, with the words of a plain one.
    }
    this.#state.isLoading = false;
  }
}
