// The board's place on the screen: its canvas, its unseen grid, and the input that reaches them.
import type { Camera } from "../board/camera";
import { CellGrid } from "../board/cell-grid";
import type { Point } from "../board/geometry";
import { Surface } from "../board/surface";
import type { Controls } from "../input/controls";
import { type KeyTarget, listenToKeys } from "../input/keys";
import { Pointers } from "../input/pointers";
import { element, fill } from "../ui/dom";
import { markStale } from "../ui/stale";
import type { BoardHost, GameBoard } from "./contract";

/** Labels wait for this long a lull, so that they delay neither a move nor a pan. */
const RELABEL_DELAY_MS = 60;

export class BoardView implements BoardHost, KeyTarget {
  readonly root = element("div", { class: "board-view" });
  readonly camera: Camera;
  controls: Controls = {};
  grid: CellGrid | undefined;
  readonly #surface: Surface;
  readonly #pointers: Pointers;
  #board: GameBoard | undefined;
  #relabelTimer: number | undefined;

  constructor(
    cover: HTMLElement,
    readonly runShortcut: KeyTarget["runShortcut"],
    private readonly signal: AbortSignal,
  ) {
    this.#surface = new Surface(
      (frame) => this.#board?.paint(frame) ?? false,
      markStale,
      cover,
      signal,
    );
    this.camera = this.#surface.camera;
    this.#pointers = new Pointers(this.#surface.canvas, this.root, this, signal);
    this.root.append(this.#surface.canvas);
    listenToKeys(this, signal);
  }

  show(board: GameBoard, controls: Controls): void {
    this.#board = board;
    this.controls = controls;
    this.camera.show(board.layout);
    this.#surface.forgetDeal();
    if (board.describeCell && !this.grid) {
      this.grid = new CellGrid(this.camera, {
        describe: (cell) => this.#board?.describeCell?.(cell) ?? "",
        activate: (cell) => this.controls.tap?.(cell),
        reveal: (cell) => {
          this.camera.reveal(cell);
          this.cameraMoved();
        },
      });
      fill(this.root, this.#surface.canvas, this.grid.root);
    }
    if (this.grid && board.layout.focus) this.grid.cursor = board.layout.focus();
  }

  cancelTouches(): void {
    this.#pointers.cancel();
  }

  redraw(): void {
    this.#surface.redraw();
  }

  warmUp(): void {
    this.#surface.warmUp();
  }

  cameraMoved(): void {
    // Only a focus ring shows where the grid is, so without one it can catch up later.
    if (this.grid?.hasFocus) this.grid.followCamera();
    this.redraw();
    this.relabelSoon();
  }

  setPinching(isPinching: boolean): void {
    this.#surface.setPinching(isPinching);
  }

  reveal(cell: Point, around?: number): void {
    this.camera.reveal(cell, around);
    if (this.grid) this.grid.cursor = cell;
    this.cameraMoved();
  }

  relabelSoon(): void {
    if (!this.grid) return;
    clearTimeout(this.#relabelTimer);
    this.#relabelTimer = window.setTimeout(() => {
      if (!this.signal.aborted) this.grid?.update();
    }, RELABEL_DELAY_MS);
  }
}
