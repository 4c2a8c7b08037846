// A screenful of tiles in one picture, for a board that is being panned. Copying a few hundred
// stamps takes twice as long as copying their pixels in one piece.
//
// The picture wraps round both ways, so a cell keeps its place in it for as long as it is in
// view, and a cell that comes into view takes the place of one that has left.
import { type Area, forEachCell } from "./area";
import type { Placement } from "./placement";
import { type Pen, penFor } from "./shapes";

/** Cells here are in columns and rows as shown. */
export type StampAt = (column: number, row: number) => ImageBitmap;

export class Carpet {
  readonly #pen: Pen;
  readonly #unit: number;
  readonly #columns: number;
  readonly #rows: number;
  readonly #stamps: ImageBitmap[] = [];

  constructor({ canvas, unit }: Placement) {
    this.#unit = unit;
    this.#columns = Math.ceil(canvas.right / unit) + 1;
    this.#rows = Math.ceil(canvas.bottom / unit) + 1;
    this.#pen = penFor(new OffscreenCanvas(this.#columns * unit, this.#rows * unit));
  }

  paint(pen: Pen, { origin, unit }: Placement, cells: Area, stampAt: StampAt): void {
    this.#lay(cells, stampAt);
    for (const [left, right] of unbroken(cells.left, cells.right, this.#columns)) {
      for (const [top, bottom] of unbroken(cells.top, cells.bottom, this.#rows)) {
        const from = [(left % this.#columns) * unit, (top % this.#rows) * unit] as const;
        const to = [origin.x + left * unit, origin.y + top * unit] as const;
        const size = [(right - left) * unit, (bottom - top) * unit] as const;
        pen.drawImage(this.#pen.canvas, ...from, ...size, ...to, ...size);
      }
    }
  }

  /** Lays some cells before the pan that will need them. */
  prepare(cells: Area, stampAt: StampAt): void {
    this.#lay(cells, stampAt);
    // A canvas puts off its drawing until someone looks at it.
    createImageBitmap(this.#pen.canvas, 0, 0, 1, 1).catch(() => {});
  }

  #lay(cells: Area, stampAt: StampAt): void {
    const unit = this.#unit;
    forEachCell(cells, (x, y) => {
      const [stamp, column, row] = [stampAt(x, y), x % this.#columns, y % this.#rows];
      const place = row * this.#columns + column;
      if (this.#stamps[place] === stamp) return;
      this.#stamps[place] = stamp;
      this.#pen.clearRect(column * unit, row * unit, unit, unit);
      this.#pen.drawImage(stamp, column * unit, row * unit);
    });
  }
}

/** Splits a range where the picture wraps round. */
function unbroken(start: number, end: number, length: number): [number, number][] {
  const seam = (Math.floor(start / length) + 1) * length;
  if (end <= seam) return [[start, end]];
  return [
    [start, seam],
    [seam, end],
  ];
}
