// Paints a lesson's diagram with the board's own tiles.
import type { MinesPattern } from "#full";
import { CELL } from "../../../board/shapes";
import { element } from "../../../ui/dom";
import { isDark } from "../../../ui/theme";
import { paintAmber, paintFlag, paintSafe, paintTile, paletteFor } from "../tiles";
import { diagrams } from "./diagrams";

const CELL_PX = 20;

export function lessonPicture(pattern: MinesPattern): HTMLElement {
  const rows = diagrams[pattern];
  const [width, height] = [rows[0]?.length ?? 0, rows.length];
  const unit = Math.ceil(CELL_PX * devicePixelRatio);
  const size = { width: width * unit, height: height * unit };
  const canvas = element("canvas", { ...size, "aria-hidden": "true" });
  canvas.style.width = `${width * CELL_PX}px`;
  const pen = canvas.getContext("2d");
  for (const [place, symbol] of [...rows.join("")].entries()) {
    if (!pen) break;
    const [x, y] = [place % width, Math.floor(place / width)];
    pen.setTransform(unit / CELL, 0, 0, unit / CELL, x * unit, y * unit);
    if (symbol === "S") paintSafe(pen);
    else if (symbol !== "M") paintTile(pen, paletteFor(isDark()), symbol);
    else {
      paintAmber(pen);
      paintFlag(pen, "#22252e", "#bf3329");
    }
  }
  return element("span", { class: "diagram" }, canvas);
}
