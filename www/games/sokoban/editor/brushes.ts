// The row of brushes, each shown as what it paints.
import type { SokobanBrush } from "#full";
import { CELL, type Painter, penFor, strokePath } from "../../../board/shapes";
import { element } from "../../../ui/dom";
import { choices } from "../../../ui/dom-controls";
import { BOX, FLOOR, GOAL, WALL } from "../cells";
import { AT_EASE, keeperTile } from "../keeper";
import { t } from "../text";
import { paintTile, plainPalette } from "../tiles";

const PICTURE_PX = 72;

const tile =
  (key: number): Painter =>
  (pen) =>
    paintTile(pen, plainPalette(false), key);

const PICTURES: Record<SokobanBrush, Painter> = {
  floor: tile(FLOOR),
  wall: tile(WALL),
  box: tile(BOX),
  goal: tile(FLOOR | GOAL),
  keeper: keeperTile(AT_EASE)[1],
  eraser: (pen) => strokePath(pen, "#8a8f9c", 8, "M38 84L14 60l46-46 28 28-42 42zh46M36 38l28 28"),
};

export function brushRow(chosen: SokobanBrush, choose: (brush: SokobanBrush) => void): HTMLElement {
  const brushes = Object.keys(PICTURES) as SokobanBrush[];
  const options = brushes.map((brush) => [brush, t.editor.brushes[brush]] as const);
  const row = choices(t.editor.brush, options, chosen, choose);
  row.classList.add("brushes");
  row.querySelector("legend")?.classList.add("unseen");
  const chips = row.querySelectorAll(".chip span");
  for (const [place, brush] of brushes.entries()) chips[place]?.prepend(pictureOf(brush));
  return row;
}

function pictureOf(brush: SokobanBrush): HTMLCanvasElement {
  const canvas = element("canvas", {
    width: PICTURE_PX,
    height: PICTURE_PX,
    "aria-hidden": "true",
  });
  const pen = penFor(canvas);
  pen.scale(PICTURE_PX / CELL, PICTURE_PX / CELL);
  PICTURES[brush](pen);
  return canvas;
}
