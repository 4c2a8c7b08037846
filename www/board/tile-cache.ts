// A screenful of tiles in one picture, for a board that is being panned. Copying a few hundred
// stamps takes several times as long as copying their pixels in one piece.
//
// The picture wraps round both ways, so a cell keeps its place in it for as long as it is in
// view, and a cell that comes into view takes the place of one that has left.
import { releaseCanvas } from "../ui/canvas";
import { type Area, forEachCell } from "./area";
import type { Placement } from "./placement";
import { type Pen, penFor } from "./shapes";

/** Cells here are in columns and rows as shown. */
export type StampAt = (column: number, row: number) => ImageBitmap;

export class TileCache {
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

  paint(pen: Pen, { origin, unit, size }: Placement, cells: Area, stampAt: StampAt): void {
    this.#lay(cells, stampAt);
    // Chromium copies a whole picture through a clip three times as fast as it does a part.
    pen.save();
    pen.beginPath();
    pen.rect(origin.x, origin.y, size.width * unit, size.height * unit);
    pen.clip();
    for (const left of startsOfRepeats(cells.left, cells.right, this.#columns)) {
      for (const top of startsOfRepeats(cells.top, cells.bottom, this.#rows)) {
        pen.drawImage(this.#pen.canvas, origin.x + left * unit, origin.y + top * unit);
      }
    }
    pen.restore();
  }

  release(): void {
    releaseCanvas(this.#pen.canvas);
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
      const stamp = stampAt(x, y);
      const column = x % this.#columns;
      const row = y % this.#rows;
      const place = row * this.#columns + column;
      if (this.#stamps[place] === stamp) return;
      this.#stamps[place] = stamp;
      this.#pen.clearRect(column * unit, row * unit, unit, unit);
      this.#pen.drawImage(stamp, column * unit, row * unit);
    });
  }
}

/** Where the picture is laid down to cover a range of cells no longer than itself. */
function startsOfRepeats(start: number, end: number, length: number): number[] {
  const first = start - (start % length);
  return end <= first + length ? [first] : [first, first + length];
}
