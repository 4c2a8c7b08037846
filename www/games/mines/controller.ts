// Minesweeper by hand: touches in, and the parts of the screen out.
import { minesPlayDeal, modeOf } from "#engine/mines";
import type { Point } from "../../board/geometry";
import { codeOf } from "../../errors";
import type { Controls } from "../../input/controls";
import type { Change, GameController, Play, Tool } from "../../play/contract";
import { formatClock, t } from "../../text";
import { cue } from "../../ui/cues";
import { icons } from "../../ui/icons";
import { afterFrame } from "../../ui/later";
import type { MinesBoard } from "./board";
import { cardFor } from "./cards";
import { symbolAt } from "./cells";
import description from "./describe";
import { Hints } from "./hints";
import { ringDelayMs } from "./painter";
import { flagMode, holdDigs } from "./settings";
import { isOpen } from "./tiles";

const FLAG_ICON = "M7 21V4l11 4.5L7 13";
const ODDS_ICON = "M18 5L6 19M5 7a2 2 0 1 0 0-.1M15 17a2 2 0 1 0 0-.1";

export class MinesController implements GameController {
  readonly controls: Controls = {
    press: (cell) => this.#press(cell),
    tap: (cell) => cell && this.#tap(cell),
    hold: (cell, isLongPress) => this.#hold(cell, isLongPress),
  };
  readonly #hints: Hints;
  #ringTimer: number | undefined;

  constructor(
    private readonly play: Play,
    private readonly board: MinesBoard,
  ) {
    this.#hints = new Hints(play, board);
    if (!board.view.latest && play.progress.position === 0 && flagMode.get()) flagMode.set(false);
    // The worker must not start before the board is drawn.
    afterFrame(() => play.closed.aborted || this.#hints.followPosition());
  }

  changed(change: Change): void {
    if (change !== "learn") this.#hints.followPosition();
  }

  subtitle(): string {
    return description.modeName(modeOf(this.play.game));
  }

  counters() {
    const time = { value: formatClock(this.play.progress.clockMs), label: t.play.time };
    return [...this.board.counters(), time];
  }

  tools(): Tool[] {
    const { tools, progress } = this.play;
    const hints = this.#hints;
    return [
      tools.undo,
      {
        label: t.play.hint,
        icon: icons.hint,
        key: "h",
        isDisabled: progress.status !== "playing",
        run: () => hints.ask(),
      },
      {
        label: t.mines.odds,
        icon: ODDS_ICON,
        key: "o",
        isOn: hints.state.showsOdds,
        run: () => hints.toggleOdds(),
      },
      tools.newGame,
      {
        label: t.mines.flag,
        icon: FLAG_ICON,
        key: "m",
        isOn: flagMode.get(),
        run: () => flagMode.set(!flagMode.get()),
      },
    ];
  }

  menu(): Tool[] {
    const run = () => import("./sheets").then(({ openLongPress }) => openLongPress());
    return [{ label: t.mines.longPress, icon: FLAG_ICON, run }];
  }

  card() {
    return cardFor(this.play, this.board, this.#hints.state.isThinking);
  }

  async openModes(): Promise<void> {
    const { openModes } = await import("./sheets");
    if (!this.play.closed.aborted) openModes(this.play, this.board.view);
  }

  #press(cell: Point | undefined): void {
    this.board.painter.press(this.play.progress.status === "playing" ? cell : undefined);
    const { host } = this.play;
    host.redraw();
    // Nothing moves until the ring starts to fill.
    clearTimeout(this.#ringTimer);
    if (cell) this.#ringTimer = window.setTimeout(() => host.redraw(), ringDelayMs());
  }

  /** A tap on the hinted cell follows the hint in either mode, so it cannot dig a hinted mine. */
  #tap(cell: Point): void {
    const hinted = this.#hints.actionFor(cell);
    this.#touch(cell, hinted ? hinted === "flag" : flagMode.get());
  }

  #hold(cell: Point, isLongPress: boolean): void {
    const isHintedMine = this.#hints.actionFor(cell) === "flag";
    const digs = isLongPress && flagMode.get() && holdDigs.get() && !isHintedMine;
    const isChanged = this.#touch(cell, !digs);
    if (isChanged && isLongPress) this.board.painter.burst(cell);
    if (isChanged && digs) cue("mark");
  }

  /** A number digs its neighbours, however it is touched. Returns whether anything changed. */
  #touch(cell: Point, wantsFlag: boolean): boolean {
    const flags = wantsFlag && !isOpen(symbolAt(this.board.view, cell));
    this.board.touched = cell;
    try {
      const isChanged = this.play.act((game) => game[flags ? "hold" : "click"](cell.x, cell.y));
      if (isChanged && this.play.progress.status === "playing") cue(flags ? "mark" : "tap");
      return isChanged;
    } catch (error) {
      if (codeOf(error) !== "needs-solvers") throw error;
      this.#dealInWorker(cell);
      return false;
    } finally {
      this.board.touched = undefined;
    }
  }

  async #dealInWorker(cell: Point): Promise<void> {
    const { play } = this;
    play.say({ title: t.play.dealing });
    const move = await play.think("minesFirstDig", [play.game, cell.x, cell.y], {
      retry: () => this.#dealInWorker(cell),
    });
    if (move === undefined) return;
    this.board.touched = cell;
    play.act((game) => {
      minesPlayDeal(game, move);
      return true;
    });
    this.board.touched = undefined;
  }
}
