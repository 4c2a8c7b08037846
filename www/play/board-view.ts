// The board's place on the screen: its canvas, its unseen grid, and the input that reaches them.
import type { Area } from "../board/area";
import type { Camera, Viewpoint } from "../board/camera";
import { CameraFollower } from "../board/camera-follower";
import { CellGrid } from "../board/cell-grid";
import type { Frame } from "../board/frame";
import type { Point } from "../board/geometry";
import { hoverMark } from "../board/hover";
import { Surface } from "../board/surface";
import type { Controls } from "../input/controls";
import { type KeyTarget, listenToKeys } from "../input/keys";
import { Pointers } from "../input/pointers";
import { afterFrame } from "../ui/later";
import { prefersStillness } from "../ui/theme";
import type { Activity, BoardHost, GameBoard } from "./contract";

/** Labels wait for this long a lull, so that they delay neither a move nor a pan. */
const RELABEL_DELAY_MS = 60;

export class BoardView implements BoardHost, KeyTarget {
  readonly camera: Camera;
  controls: Controls = {};
  grid: CellGrid | undefined;
  readonly #surface: Surface;
  readonly #pointers: Pointers;
  readonly #follower: CameraFollower;
  #board: GameBoard | undefined;
  #onRest: (() => void) | undefined;
  #hasPainted = false;
  #relabelTimer: number | undefined;

  /** @param onMoved Hears that the board has moved, and may now lie under the card. */
  constructor(
    readonly root: HTMLElement,
    cover: HTMLElement,
    onMoved: () => void,
    readonly runShortcut: KeyTarget["runShortcut"],
    private readonly signal: AbortSignal,
  ) {
    this.#surface = new Surface(
      (frame) => this.#paint(frame),
      (now) => this.#follower.advance(now),
      onMoved,
      cover,
      signal,
    );
    this.camera = this.#surface.camera;
    this.#follower = new CameraFollower(this.camera, () => {
      this.#showCamera();
      onMoved();
    });
    this.#pointers = new Pointers(this.#surface.canvas, this.root, this, signal);
    this.root.append(this.#surface.canvas);
    listenToKeys(this, signal);
  }

  show({ board, controls, viewpoint, cameraRested }: Activity): void {
    this.#onRest = cameraRested;
    this.#board = board;
    this.controls = controls;
    this.#follower.forget();
    this.camera.show(board.layout, viewpoint);
    this.#surface.forgetDeal();
    if (this.grid && board.layout.focus) this.grid.cursor = board.layout.focus();
  }

  /** The grid for keys and screen readers follows the first frame, which it would delay. */
  #addGrid(): void {
    if (this.signal.aborted) return;
    this.root.dataset.hasKeys = "true";
    if (!this.#board?.describeCell) return;
    this.grid = new CellGrid(this.camera, {
      describe: (cell) => this.#board?.describeCell?.(cell) ?? "",
      activate: (cell) => this.controls.tap?.(cell),
      reveal: (cell) => this.#follower.show({ cell }),
    });
    if (this.#board.layout.focus) this.grid.cursor = this.#board.layout.focus();
    const canTap = () => this.controls.tap !== undefined;
    this.root.append(hoverMark(this.#surface.canvas, this.camera, canTap), this.grid.root);
    this.relabelSoon();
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

  /** The player has zoomed or panned. */
  cameraMoved(): void {
    this.#follower.forget();
    this.#showCamera();
  }

  lookAt(viewpoint: Viewpoint): void {
    this.camera.lookAt(viewpoint);
    this.cameraMoved();
  }

  setPinching(isPinching: boolean): void {
    this.#surface.setPinching(isPinching);
  }

  setPointing(isPointing: boolean): void {
    this.#follower.setPointing(isPointing);
  }

  reveal(cell: Point, around?: number): void {
    this.#follower.show({ cell, around });
    this.#moveCursor(cell);
  }

  pointOut(cell: Point, around?: number): void {
    this.#follower.show({ cell, around, zooms: true });
    this.#moveCursor(cell);
  }

  follow(cell: Point): void {
    this.#follower.show({ cell, glides: !prefersStillness() });
  }

  /** Where on the screen the cells lie that a card must not hide, the most needed first. */
  areasInUse(): Area[] {
    const cursor = this.grid?.hasFocus ? [this.grid.cursor] : [];
    const cells = [...(this.#board?.markedCells?.() ?? []), ...cursor];
    if (cells.length === 0) return [];
    const { x, y } = this.root.getBoundingClientRect();
    return cells.map((cell) => {
      const { left, top, right, bottom } = this.camera.areaOf(cell);
      return { left: left + x, top: top + y, right: right + x, bottom: bottom + y };
    });
  }

  relabelSoon(): void {
    if (!this.grid) return;
    clearTimeout(this.#relabelTimer);
    this.#relabelTimer = window.setTimeout(() => {
      if (this.signal.aborted) return;
      this.grid?.update();
      this.#onRest?.();
    }, RELABEL_DELAY_MS);
  }

  #paint(frame: Frame): boolean {
    if (!this.#board) return false;
    if (!this.#hasPainted) afterFrame(() => this.#addGrid());
    this.#hasPainted = true;
    this.relabelSoon();
    return this.#board.paint(frame);
  }

  #moveCursor(cell: Point): void {
    if (this.grid) this.grid.cursor = cell;
    this.relabelSoon();
  }

  #showCamera(): void {
    // Only a focus ring shows where the grid is, so without one it can catch up later.
    if (this.grid?.hasFocus) this.grid.followCamera();
    this.redraw();
    this.relabelSoon();
  }
}
