// A small picture of a level, from its text alone.

import type { Point } from "../board/geometry";
import { CELL, type Painter, penFor } from "../board/shapes";
import { isDark } from "../ui/theme";
import { BOX, Cells, FLOOR, GOAL, WALL } from "./cells";
import { keeperTile, paintTile, paletteFor, sketch, tileKey } from "./tiles";

const SMALLEST_PICTURE_PX = 12;
const contents: Partial<Record<string, number>> = {
  "#": WALL,
  $: BOX,
  "*": BOX | GOAL,
  ".": GOAL,
  "+": GOAL,
};

/** Fits and centres an XSB board in the canvas. */
export function paintThumbnail(canvas: HTMLCanvasElement, board: string): void {
  const { cells, keeper } = readBoard(board);
  const pen = penFor(canvas);
  const palette = paletteFor(isDark());
  const fitting = Math.min(canvas.width / cells.width, canvas.height / cells.height);
  const unit = fitting < 2 ? fitting : Math.floor(fitting);
  const left = Math.round((canvas.width - cells.width * unit) / 2);
  const top = Math.round((canvas.height - cells.height * unit) / 2);
  const draw = ({ x, y }: Point, paint: Painter) => {
    pen.setTransform(unit / CELL, 0, 0, unit / CELL, left + x * unit, top + y * unit);
    paint(pen);
    pen.resetTransform();
  };

  pen.clearRect(0, 0, canvas.width, canvas.height);
  if (unit < SMALLEST_PICTURE_PX) {
    pen.imageSmoothingEnabled = unit < 2;
    pen.drawImage(sketch(cells, palette), left, top, cells.width * unit, cells.height * unit);
  } else {
    cells.values.forEach((_, place) => {
      const point = cells.pointAt(place);
      draw(point, () => paintTile(pen, palette, tileKey(cells, point.x, point.y)));
    });
  }
  draw(keeper, keeperTile("down", "calm")[1]);
}

function readBoard(board: string): { cells: Cells; keeper: Point } {
  const rows = board.split("\n");
  const width = Math.max(1, ...rows.map((row) => row.length));
  const symbols = rows.map((row) => row.padEnd(width)).join("");
  const values = Uint8Array.from(symbols, (symbol) => contents[symbol] ?? 0);
  const start = symbols.search(/[@+]/);
  // The floor is what can be reached from the keeper.
  const waiting = [start];
  for (const place of waiting) {
    const cell = values[place] ?? WALL;
    if (cell & (WALL | FLOOR)) continue;
    values[place] = cell | FLOOR;
    waiting.push(place - 1, place + 1, place - width, place + width);
  }
  const cells = new Cells(values, width);
  return { cells, keeper: cells.pointAt(start) };
}
