// One deal of Minesweeper on the screen: touches in, and the parts of the screen out.
import { type MinesView, minesPlayDeal, minesView } from "#play";
import type { Layout } from "../board/camera";
import type { Frame } from "../board/frame";
import type { Point } from "../board/geometry";
import { codeOf } from "../errors";
import type { Controls } from "../input/controls";
import type { GameView, Tool } from "../play/contract";
import type { Table } from "../play/table";
import { formatClock, t } from "../text";
import { cue } from "../ui/cues";
import { icons } from "../ui/icons";
import { afterFrame } from "../ui/later";
import { announce } from "../ui/toast";
import { Coach } from "./coach";
import { idOf, keyOf, nameOf } from "./modes";
import { BoardPainter, ringDelayMs } from "./painter";
import { flagMode, holdDigs } from "./settings";
import { isOpen } from "./tiles";
import { cardFor, describeCell, describeSymbol, symbolAt } from "./words";

const FLAG_ICON = "M7 21V4l11 4.5L7 13";
const ODDS_ICON = "M18 5L6 19M5 7a2 2 0 1 0 0-.1M15 17a2 2 0 1 0 0-.1";
const FINGER_PX = 32;
const POINTER_PX = 22;
/** A board of no more cells than this is better seen whole, even if a little small. */
const SMALL_BOARD = 120;

export class MinesScreen implements GameView {
  readonly layout: Layout;
  readonly controls: Controls = {
    press: (cell) => this.#press(cell),
    tap: (cell) => cell && this.#tap(cell),
    hold: (cell, isLongPress) => this.#hold(cell, isLongPress),
  };
  readonly #painter = new BoardPainter();
  readonly #coach: Coach;
  #board: MinesView;
  /** The cell that the player is acting on, while they are. */
  #touched: Point | undefined;
  #ringTimer: number | undefined;

  constructor(private readonly table: Table) {
    const board = minesView(table.game);
    const needsZoom = matchMedia("(pointer: coarse)").matches && board.cells.length > SMALL_BOARD;
    const smallestCellPx = needsZoom ? FINGER_PX : POINTER_PX;
    this.#board = board;
    this.#coach = new Coach(table);
    this.layout = {
      size: board,
      canTurn: true,
      canZoom: true,
      smallestCellPx,
      largestCellPx: 64,
      focus: () => this.#board.latest ?? { x: board.width >> 1, y: board.height >> 1 },
    };
    if (!board.latest && table.progress.position === 0 && !table.isReplay && flagMode.get()) {
      flagMode.set(false);
    }
    // The worker must not start before the board is drawn.
    afterFrame(() => table.closed.aborted || this.#coach.follow(this.#board));
  }

  changed(): void {
    const before = this.#board;
    this.#board = minesView(this.table.game);
    const { cells, width, latest } = this.#board;
    if (cells === before.cells) return;
    this.#coach.follow(this.#board);

    const places: number[] = [];
    for (let place = 0; place < cells.length; place++) {
      if (cells[place] !== before.cells[place]) places.push(place);
    }
    const middle = places[places.length >> 1] ?? 0;
    const isOver = this.table.progress.status !== "playing";
    const wasOver = before.score !== undefined || before.cells.includes("!");
    // An end changes cells all over the board, and so does its undoing. The dig is what matters.
    const lastDig = (isOver && latest) || (wasOver && before.latest);
    const cell = this.#touched ?? (lastDig || { x: middle % width, y: Math.floor(middle / width) });
    this.#painter.rippleFrom(cell, before.cells);
    // The board holds still for a change that is in sight.
    if (isOver || (!this.#touched && !wasOver)) this.table.room.reveal(cell, 0);
    if (isOver) return;
    const symbol = cells.charAt(middle);
    if (places.length === 1) announce(describeSymbol(symbol));
    else announce((isOpen(symbol) ? t.mines.opened : t.mines.covered)(places.length));
  }

  paint(frame: Frame): boolean {
    return this.#painter.paint(frame, this.#board, this.#coach);
  }

  describeCell(cell: Point): string {
    return describeCell(this.#board, this.#coach, cell);
  }

  subtitle(): string {
    return nameOf(keyOf(this.#board));
  }

  counters() {
    return [
      { value: this.#board.minesLeft, label: t.mines.minesLeft },
      { value: formatClock(this.table.progress.clockMs), label: t.play.time },
    ];
  }

  tools(): Tool[] {
    const { room, progress } = this.table;
    const coach = this.#coach;
    const isOver = progress.status !== "playing";
    const toggleOdds = () => {
      coach.showsOdds = !coach.showsOdds;
      coach.follow(this.#board);
      room.refresh();
    };
    const toggleFlags = () => {
      flagMode.set(!flagMode.get());
      room.refresh();
    };
    return [
      room.tools.undo,
      {
        label: t.play.hint,
        icon: icons.hint,
        key: "h",
        isDisabled: isOver,
        run: () => coach.askForHint(this.#board),
      },
      { label: t.mines.odds, icon: ODDS_ICON, key: "o", isOn: coach.showsOdds, run: toggleOdds },
      room.tools.newGame,
      { label: t.mines.flag, icon: FLAG_ICON, key: "m", isOn: flagMode.get(), run: toggleFlags },
    ];
  }

  menu(): Tool[] {
    const run = () => import("./sheets").then(({ openLongPress }) => openLongPress());
    return [{ label: t.mines.longPress, icon: FLAG_ICON, run }];
  }

  card() {
    return cardFor(this.table, this.#board, this.#coach);
  }

  score(): number | undefined {
    return this.#board.score && Math.round(this.table.progress.clockMs);
  }

  openModes(): void {
    import("./sheets").then(({ openModes }) => openModes(this.table.room, this.#board));
  }

  nextId(): string {
    return idOf(this.#board);
  }

  #press(cell: Point | undefined): void {
    this.#painter.press(this.table.progress.status === "playing" ? cell : undefined);
    const { room } = this.table;
    room.redraw();
    // Nothing moves until the ring starts to fill.
    clearTimeout(this.#ringTimer);
    if (cell) this.#ringTimer = window.setTimeout(() => room.redraw(), ringDelayMs());
  }

  /** A tap on the hinted cell follows the hint in either mode, so it cannot dig a hinted mine. */
  #tap(cell: Point): void {
    const plan = this.#coach.planFor(cell);
    this.#play(cell, plan ? plan === "flag" : flagMode.get());
  }

  #hold(cell: Point, isLongPress: boolean): void {
    const isHintedMine = this.#coach.planFor(cell) === "flag";
    const digs = isLongPress && flagMode.get() && holdDigs.get() && !isHintedMine;
    const isChanged = this.#play(cell, !digs);
    if (isChanged && isLongPress) this.#painter.burst(cell);
    if (isChanged && digs) cue("mark");
  }

  /** A number digs its neighbours, however it is touched. Returns whether anything changed. */
  #play(cell: Point, wantsFlag: boolean): boolean {
    const flags = wantsFlag && !isOpen(symbolAt(this.#board, cell));
    this.#touched = cell;
    try {
      const isChanged = this.table.act((game) => game[flags ? "hold" : "click"](cell.x, cell.y));
      if (isChanged && this.table.progress.status === "playing") cue(flags ? "mark" : "tap");
      return isChanged;
    } catch (error) {
      if (codeOf(error) !== "needs-solvers") throw error;
      this.#dealInWorker(cell);
      return false;
    } finally {
      this.#touched = undefined;
    }
  }

  async #dealInWorker(cell: Point): Promise<void> {
    const { table } = this;
    table.say({ title: t.play.dealing });
    const { width, height, mines, seed } = this.#board;
    const place = cell.y * width + cell.x;
    const move = await table.think("minesFirstDig", [width, height, mines, seed, place]);
    if (move === undefined) return;
    this.#touched = cell;
    table.act((game) => {
      minesPlayDeal(game, move);
      return true;
    });
    this.#touched = undefined;
  }
}
