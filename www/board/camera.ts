// Where the board lies on the screen: its turn, its zoom and its pan, in CSS pixels.
import { clamp, type Direction, type Point, type Size } from "./geometry";

export interface Layout {
  /** In cells. */
  readonly size: Size;
  /** May take a quarter turn when that makes its cells clearly larger. */
  readonly canTurn?: boolean;
  readonly canZoom?: boolean;
  /** A board whose cells would be smaller than this opens zoomed in. */
  readonly smallestCellPx?: number;
  readonly largestCellPx?: number;
  /** The cell to keep in view when the board is laid out afresh. */
  focus?(): Point;
}

export interface Viewport extends Size {
  /** Kept free at the bottom for the message card, so the board holds still when one shows. */
  readonly reserved: number;
  /** How much of the bottom the card covers now. */
  readonly covered: number;
}

const MARGIN = 10;
const CLOSEST_CELL_PX = 72;
const WORTH_TURNING = 1.15;
const clockwise = { up: "right", right: "down", down: "left", left: "up" } as const;
const anticlockwise = { right: "up", down: "right", left: "down", up: "left" } as const;

export class Camera {
  isTurned = false;
  cellPx = 1;
  /** The top left corner of the board as shown. */
  origin: Point = { x: 0, y: 0 };
  #layout: Layout = { size: { width: 1, height: 1 } };
  #viewport: Viewport = { width: 0, height: 0, reserved: 0, covered: 0 };
  #isZoomed = false;
  /** The cell last revealed, until the board is moved. A card that rises must not hide it. */
  #revealed: Point | undefined;

  /** The columns and rows as shown. */
  get shownSize(): Size {
    const { size } = this.#layout;
    return this.isTurned ? { width: size.height, height: size.width } : size;
  }

  get canZoom(): boolean {
    return this.#layout.canZoom === true;
  }

  show(layout: Layout): void {
    this.#layout = layout;
    const { width, height } = layout.size;
    const upright = this.#cellPxToFit(layout.size, this.#viewport.reserved);
    const turned = this.#cellPxToFit({ width: height, height: width }, this.#viewport.reserved);
    this.isTurned = layout.canTurn === true && upright < 40 && turned > upright * WORTH_TURNING;
    const smallest = layout.smallestCellPx ?? 0;
    // Seeing all of a board is worth cells that are a little too small.
    const nearlyFits = (this.isTurned ? turned : upright) >= smallest * 0.85;
    this.#setCellPx(nearlyFits ? 0 : smallest, this.#viewport.reserved);
    const centred = (room: number, cells: number) => (room - cells * this.cellPx) / 2;
    this.#place(
      centred(this.#viewport.width, this.shownSize.width),
      centred(this.#viewport.height - this.#viewport.covered, this.shownSize.height),
    );
    if (layout.focus) this.reveal(layout.focus());
  }

  resize(viewport: Viewport): void {
    const isNewShape = Math.abs(viewport.width - this.#viewport.width) > 1;
    const revealed = viewport.covered > this.#viewport.covered && this.#revealed;
    this.#viewport = viewport;
    if (isNewShape) this.show(this.#layout);
    this.#setCellPx(this.#isZoomed ? this.cellPx : 0, viewport.covered);
    this.#place(this.origin.x, this.origin.y);
    if (revealed) this.reveal(revealed, 0.5);
  }

  panBy(right: number, down: number): void {
    this.#revealed = undefined;
    this.#place(this.origin.x + right, this.origin.y + down);
  }

  /** Keeps the point under the fingers where it is. */
  zoomAbout(point: Point, factor: number): void {
    const before = this.cellPx;
    this.#setCellPx(Math.min(before * factor, CLOSEST_CELL_PX), this.#viewport.covered);
    const grown = this.cellPx / before;
    this.#place(
      point.x - (point.x - this.origin.x) * grown,
      point.y - (point.y - this.origin.y) * grown,
    );
  }

  /** Pans just enough to show a cell and this many cells round it. */
  reveal(cell: Point, around = 2.5): void {
    const { x, y } = this.shownCell(cell);
    const shift = (start: number, room: number) => {
      const margin = Math.min(around * this.cellPx, (room - this.cellPx) / 2);
      return clamp(start, margin, room - this.cellPx - margin) - start;
    };
    this.panBy(
      shift(this.origin.x + x * this.cellPx, this.#viewport.width),
      shift(this.origin.y + y * this.cellPx, this.#viewport.height - this.#viewport.covered),
    );
    this.#revealed = cell;
  }

  /** The column and row in which one of the engine's cells is shown. */
  shownCell({ x, y }: Point): Point {
    return this.isTurned ? { x: this.#layout.size.height - 1 - y, y: x } : { x, y };
  }

  engineCell({ x, y }: Point): Point {
    return this.isTurned ? { x: y, y: this.#layout.size.height - 1 - x } : { x, y };
  }

  shownDirection(direction: Direction): Direction {
    return this.isTurned ? clockwise[direction] : direction;
  }

  engineDirection(direction: Direction): Direction {
    return this.isTurned ? anticlockwise[direction] : direction;
  }

  /** A screen point in the engine's columns and rows, with fractions. */
  boardPoint(screen: Point): Point {
    const x = (screen.x - this.origin.x) / this.cellPx;
    const y = (screen.y - this.origin.y) / this.cellPx;
    return this.isTurned ? { x: y, y: this.#layout.size.height - x } : { x, y };
  }

  cellAt(screen: Point): Point | undefined {
    const { x, y } = this.boardPoint(screen);
    const { width, height } = this.#layout.size;
    const isInside = x >= 0 && y >= 0 && x < width && y < height;
    return isInside ? { x: Math.floor(x), y: Math.floor(y) } : undefined;
  }

  /** Cells are a whole number of device pixels wide, which keeps every edge sharp. */
  #setCellPx(wanted: number, bottom: number): void {
    const whole = this.#cellPxToFit(this.shownSize, bottom);
    this.#isZoomed = wanted > whole;
    const devicePixels = Math.max(wanted, whole) * devicePixelRatio;
    const snapped = this.#isZoomed ? Math.round(devicePixels) : Math.floor(devicePixels);
    this.cellPx = Math.max(1, snapped) / devicePixelRatio;
  }

  #cellPxToFit(size: Size, bottom: number): number {
    return Math.min(
      (this.#viewport.width - 2 * MARGIN) / size.width,
      (this.#viewport.height - bottom - 2 * MARGIN) / size.height,
      this.#layout.largestCellPx ?? 88,
    );
  }

  /** A side that fits is centred; one that does not cannot be dragged out of sight. */
  #place(x: number, y: number): void {
    const { width, height, reserved, covered } = this.#viewport;
    const spareWidth = width - this.shownSize.width * this.cellPx;
    const spareHeight = height - covered - this.shownSize.height * this.cellPx;
    const settle = (wanted: number, spare: number, centred: number) => {
      const isInView = spare >= 2 * MARGIN - 1;
      const place = isInView ? centred : clamp(wanted, spare - MARGIN, MARGIN);
      return Math.round(place * devicePixelRatio) / devicePixelRatio;
    };
    const restingY = Math.min((spareHeight + covered - reserved) / 2, spareHeight - MARGIN);
    this.origin = { x: settle(x, spareWidth, spareWidth / 2), y: settle(y, spareHeight, restingY) };
  }
}
