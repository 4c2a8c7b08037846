// Minesweeper by hand: touches in, and the parts of the screen out.
import { boardOf, minesIsSlowToDig, minesPlayDeal, modeOf } from "#engine/mines";
import type { Point } from "../../board/geometry";
import type { Controls } from "../../input/controls";
import type { Change, GameController, GameMenu, Play, Tool } from "../../play/contract";
import { RememberedToggle } from "../../play/remembered";
import { formatClock } from "../../text";
import { cue } from "../../ui/cues";
import { icons } from "../../ui/icons";
import { afterFrame } from "../../ui/later";
import { announce } from "../../ui/toast";
import type { MinesBoard } from "./board";
import { cardFor } from "./cards";
import { symbolAt } from "./cells";
import { FLAG_ICON, flagTool } from "./flag-tool";
import { Hints } from "./hints";
import { withSheets } from "./load";
import { modeName } from "./modes";
import { Navigator } from "./navigator";
import { holdDigs } from "./settings";
import { t } from "./text";
import { isOpen } from "./tiles";

const ODDS_ICON = "M18 5L6 19M5 7a2 2 0 1 0 0-.1M15 17a2 2 0 1 0 0-.1";

export class MinesController implements GameController {
  readonly controls: Controls = {
    press: (cell) => this.board.press(this.play.progress.status === "playing" ? cell : undefined),
    tap: (cell) => cell && this.#tap(cell),
    hold: (cell, isLongPress) => this.#hold(cell, isLongPress),
    almostHold: (cell) => this.#almostHold(cell),
    chord: (cell) => isOpen(symbolAt(this.board.view, cell)) && this.#touch(cell, false),
  };
  readonly #hints: Hints;
  readonly #flagMode: RememberedToggle;

  constructor(
    private readonly play: Play,
    private readonly board: MinesBoard,
  ) {
    this.#hints = new Hints(play, board);
    this.#flagMode = new RememberedToggle(play, "flagMode");
    // The worker must not start before the board is drawn.
    afterFrame(() => {
      if (play.closed.aborted) return;
      this.#hints.followPosition();
      this.#hints.checkBoard();
    });
  }

  changed(change: Change): void {
    if (change !== "learn") this.#hints.followPosition();
  }

  tray() {
    return <Navigator host={this.play.host} board={this.board} />;
  }

  subtitle(): string {
    return modeName(modeOf(this.play.game));
  }

  counters() {
    const time = { value: formatClock(this.play.progress.clockMs), label: t.play.time };
    return [...this.board.counters(), time];
  }

  tools(): Tool[] {
    const { tools, progress } = this.play;
    const hints = this.#hints;
    return [
      tools.newGame,
      {
        label: t.play.hint,
        icon: icons.hint,
        key: "h",
        isDisabled: progress.status !== "playing",
        run: () => hints.ask(),
      },
      tools.undo,
      flagTool(this.#flagMode.isOn, () => this.#toggleFlagMode()),
    ];
  }

  menu(): GameMenu {
    const { play } = this;
    const openLessons = () => withSheets(play, (sheets) => sheets.openLessons());
    const openLongPress = () => withSheets(play, (sheets) => sheets.openLongPress());
    return {
      exports: (["tatham", "mbf", "hex"] as const).map((form) => ({
        label: t.mines.exports[form],
        icon: icons.file,
        isDisabled: boardOf(play.game).secretKey === undefined,
        // Each form spells out every mine.
        run: () => play.offerHelp(() => withSheets(play, (sheet) => sheet.offerBoard(play, form))),
      })),
      learn: [{ label: t.mines.lessons, icon: icons.list, key: "l", run: openLessons }],
      tools: [
        {
          label: t.mines.odds,
          icon: ODDS_ICON,
          key: "o",
          isOn: this.#hints.odds.isOn,
          run: () => this.#hints.toggleOdds(),
        },
        { label: t.mines.longPress, icon: FLAG_ICON, run: openLongPress },
      ],
    };
  }

  card() {
    return cardFor(this.play, this.board, this.#hints);
  }

  openModes(): void {
    const { play, board } = this;
    withSheets(play, (sheets) => sheets.openModes(play, board.view));
  }

  #toggleFlagMode(): void {
    // A message about taps and holds would now be wrong.
    this.play.say(undefined);
    this.#flagMode.toggle();
    announce((this.#flagMode.isOn ? t.play.turnedOn : t.play.turnedOff)(t.mines.flag));
  }

  /** A tap on the hinted cell follows the hint in either mode, so it cannot dig a hinted mine. */
  #tapFlags(cell: Point): boolean {
    const hinted = this.#hints.actionFor(cell);
    return hinted ? hinted === "flag" : this.#flagMode.isOn;
  }

  #longPressDigs(cell: Point): boolean {
    return this.#flagMode.isOn && holdDigs.get() && this.#hints.actionFor(cell) !== "flag";
  }

  #tap(cell: Point): void {
    this.#touch(cell, this.#tapFlags(cell));
  }

  #hold(cell: Point, isLongPress: boolean): void {
    const digs = isLongPress && this.#longPressDigs(cell);
    const isChanged = this.#touch(cell, !digs);
    if (isChanged && isLongPress) this.board.painter.burst(cell);
    if (isChanged && digs) cue("mark");
  }

  /** Where a tap and a hold would differ, it does neither. */
  #almostHold(cell: Point): void {
    const wouldDig = this.#longPressDigs(cell);
    const isOver = this.play.progress.status !== "playing";
    if (isOver || isOpen(symbolAt(this.board.view, cell)) || this.#tapFlags(cell) !== wouldDig) {
      this.#tap(cell);
      return;
    }
    const { title, toDig, toFlag } = t.mines.almostHold;
    this.play.say({ title, text: wouldDig ? toDig : toFlag });
  }

  /** A number digs its neighbours, however it is touched. Returns whether anything changed. */
  #touch(cell: Point, wantsFlag: boolean): boolean {
    const flags = wantsFlag && !isOpen(symbolAt(this.board.view, cell));
    if (!flags && minesIsSlowToDig(this.play.game, cell.x, cell.y)) {
      this.#dealInWorker(cell);
      return false;
    }
    this.board.touched = cell;
    try {
      const isChanged = this.play.act((game) => game[flags ? "hold" : "click"](cell.x, cell.y));
      if (isChanged && this.play.progress.status === "playing") cue(flags ? "mark" : "tap");
      return isChanged;
    } finally {
      this.board.touched = undefined;
    }
  }

  async #dealInWorker(cell: Point): Promise<void> {
    const { play } = this;
    play.say({ title: t.play.dealing });
    const move = await play.think("minesFirstDig", [play.game, cell.x, cell.y], {
      engine: "mines",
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
