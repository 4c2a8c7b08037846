// Snake by hand.

import { computed, signal } from "@preact/signals";
import { modeOf } from "#engine/snake";
import type { Direction } from "../../board/geometry";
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
import { settings } from "../../settings";
import { formatTenths } from "../../text";
import { cue } from "../../ui/cues";
import { afterFrame } from "../../ui/later";
import { effectUntil } from "../../ui/signals";
import { announce } from "../../ui/toast";
import { Banner } from "./banner";
import type { SnakeBoard } from "./board";
import type { Commands } from "./commands";
import { GameLoop } from "./game-loop";
import { type loadSheets, withSheets } from "./load";
import { noticeFor, resultCard } from "./messages";
import { modeName } from "./modes";
import { Pad } from "./pad";
import { t } from "./text";
import { toolsFor } from "./tools";
import { endOf, playAgain, stageTitle } from "./variants";
import { wayOutOf } from "./way-out";

/** The end is on show for this long before the result, and anything to press, appears. */
const RESULT_DELAY_MS = 900;

/** The swipe that asked for the next game also starts it. */
let openingSwipe: Direction | undefined;

export class SnakeController implements GameController, Commands {
  readonly isRealTime = true;
  readonly controls: Controls;
  readonly #loop: GameLoop;
  readonly #mode: string;
  readonly #hasResult = signal(false);
  readonly #sheets = signal<Awaited<ReturnType<typeof loadSheets>> | undefined>(undefined);
  readonly #hasPassedBest = computed(() => {
    const { score, goal } = this.board.view;
    const best = this.play.scores.totals?.best?.score;
    return !goal && !this.play.progress.isAssisted && best !== undefined && score > best;
  });
  #wasTurned = false;

  constructor(
    private readonly play: Play,
    private readonly board: SnakeBoard,
  ) {
    const loop = new GameLoop(play, board);
    this.#loop = loop;
    this.#mode = modeOf(play.game);
    this.#hasResult.value = play.progress.status !== "playing";
    this.controls = { isUrgent: true, swipe: (way) => this.#swipe(way), tap: () => loop.resume() };
    board.wayOut = wayOutOf(play);
    if (board.wayOut) {
      board.marks.aim = board.wayOut.aim;
      loop.resume();
    }
    const way = openingSwipe;
    openingSwipe = undefined;
    if (way) afterFrame(() => loop.steer(way));
    effectUntil(play.closed, () => {
      if (!this.#hasPassedBest.value) return;
      cue("win");
      announce(t.snakeLater.newBest);
    });
    // Without the focus, keys no longer reach the game.
    addEventListener("blur", () => loop.state.autopilot || this.pause(), { signal: play.closed });
  }

  changed(change: Change): void {
    const isOver = this.play.progress.status !== "playing";
    // A swap is another tab's doing, so any plan made here is out of date.
    if (isOver || change === "swap") this.#loop.halt();
    if (!isOver) return;
    withSheets(this.play, (sheets) => {
      this.#sheets.value = sheets;
    });
    setTimeout(() => {
      this.#hasResult.value = true;
    }, RESULT_DELAY_MS);
  }

  tray() {
    const [{ play, board }, loop] = [this, this.#loop];
    const { camera } = play.host;
    // A phone that is rotated turns the board, and every direction with it.
    if (camera.isTurned !== this.#wasTurned && loop.isRunning) this.pause();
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
    if (this.#hasPassedBest.value) {
      const passed = { value: this.board.view.score, label: t.snakeLater.newBest, isGood: true };
      return [...this.board.counters(), passed];
    }
    const best = this.play.scores.totals?.best?.score;
    const shown = best !== undefined && this.board.view.goal ? formatTenths(best) : best;
    return [...this.board.counters(), { value: shown ?? "–", label: t.play.best }];
  }

  tools(): Tool[] {
    return toolsFor(this.play, this, this.#loop);
  }

  card(): Card | undefined {
    if (!this.#hasResult.value) return undefined;
    const plain = resultCard(this.play, this.board.view);
    const card = endOf(this.play, this.board.view, plain, this);
    const SkinReward =
      this.board.view.stage && !settings.isRelaxed.get() && this.#sheets.value?.SkinReward;
    return SkinReward ? { ...card, reward: <SkinReward totals={this.play.scores.totals} /> } : card;
  }

  menu(): GameMenu {
    return { modes: { key: "m", run: () => this.openOptions() } };
  }

  /** Once a crash has been seen, a swipe plays again. A race has its reply to send first. */
  #swipe(way: Direction): void {
    const { play } = this;
    if (!this.#hasResult.value || play.progress.status !== "lost" || play.isRace) {
      this.#loop.steer(way);
      return;
    }
    openingSwipe = way;
    playAgain(play);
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
}
