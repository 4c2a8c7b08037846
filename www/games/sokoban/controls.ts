// What a finger does: swipe to step, tap to walk, and tap or drag a box to push it.
import { sokobanDrag, sokobanRoute, sokobanTargets } from "#engine/sokoban";
import { type Direction, isSameCell, type Point } from "../../board/geometry";
import type { Controls, Drag } from "../../input/controls";
import type { Play } from "../../play/contract";
import { t } from "../../text";
import { tracked } from "../../ui/stale";
import { announce } from "../../ui/toast";
import type { SokobanBoard } from "./board";
import { BOX, Cells, FLOOR, moved } from "./cells";
import type { Selection } from "./painter";
import { readStep } from "./position";

/** Someone who is swiping will often start on a box by chance, but does not linger on it. */
const LINGER_MS = 140;

/** Walks to a box and pushes it to a cell, as one move. */
export function pushBox(play: Play, box: Point, target: Point): boolean {
  return play.act((game) => sokobanDrag(game, box.x, box.y, target.x, target.y));
}

export class SokobanControls implements Controls {
  /** `refusal` says why the last tap did nothing. */
  readonly state = tracked<{ refusal?: string }>({});
  #pressedAt = 0;
  #isSwiping = false;

  constructor(
    private readonly play: Play,
    private readonly board: SokobanBoard,
  ) {}

  release(): void {
    this.board.marks.selection = undefined;
    this.state.refusal = undefined;
  }

  press(cell: Point | undefined): void {
    if (cell) this.#pressedAt = performance.now();
  }

  swipe(direction: Direction): void {
    this.#isSwiping = true;
    this.play.act((game) => game.swipe(direction));
  }

  tap(cell: Point | undefined): void {
    const { cells, keeper, isWon } = this.board.position;
    const { selection } = this.board.marks;
    this.#isSwiping = false;
    this.release();
    if (!cell || isWon || isSameCell(selection?.box, cell)) {
      // The tap only puts the box down.
    } else if (selection?.targets.at(cell)) {
      pushBox(this.play, selection.box, cell);
    } else if (cells.at(cell) & BOX) {
      if (this.#select(cell)) announce(t.sokoban.chooseTarget);
      else this.state.refusal = t.sokoban.cannotPush;
    } else if (!selection && cells.at(cell) & FLOOR && !isSameCell(keeper, cell)) {
      const hasWalked = this.play.act((game) => game.click(cell.x, cell.y));
      if (!hasWalked) this.state.refusal = t.sokoban.cannotWalk;
    }
  }

  grab(from: Point): Drag | undefined {
    const { cells, isWon } = this.board.position;
    const box = cellUnder(from);
    const isSwipe = this.#isSwiping && performance.now() - this.#pressedAt < LINGER_MS;
    const selection = !isSwipe && !isWon && cells.at(box) & BOX && this.#select(box);
    if (!selection) return undefined;
    this.#isSwiping = false;
    // A key or a hint may move the game on in mid-drag, which drops the box.
    const isHeld = () => this.board.marks.selection === selection;
    return {
      move: (finger) => isHeld() && this.#carry(selection, finger),
      end: (finger) => isHeld() && this.#drop(selection, cellUnder(finger)),
      cancel: () => this.tap(undefined),
    };
  }

  #select(box: Point): Selection | undefined {
    const { cells } = this.board.position;
    const targets = new Cells(sokobanTargets(this.play.game, box.x, box.y), cells.width);
    this.board.marks.selection = targets.values.includes(1) ? { box, targets } : undefined;
    return this.board.marks.selection;
  }

  #carry(selection: Selection, finger: Point): void {
    const cell = cellUnder(finger);
    if (!isSameCell(selection.route?.at(-1), cell)) {
      selection.route = selection.targets.at(cell) ? this.#routeOf(selection.box, cell) : undefined;
    }
    selection.finger = finger;
    this.play.host.redraw();
  }

  /** A drag that never left its box was a shaky tap, so the box stays chosen. */
  #drop({ box, targets }: Selection, cell: Point): void {
    if (isSameCell(box, cell)) {
      this.board.marks.selection = { box, targets };
    } else {
      this.tap(targets.at(cell) ? cell : undefined);
    }
  }

  #routeOf(box: Point, target: Point): Point[] {
    const route = [box];
    for (const letter of sokobanRoute(this.play.game, box.x, box.y, target.x, target.y)) {
      const { way, isPush } = readStep(letter);
      if (isPush) route.push(moved(route.at(-1) ?? box, way));
    }
    return route;
  }
}

function cellUnder({ x, y }: Point): Point {
  return { x: Math.floor(x), y: Math.floor(y) };
}
