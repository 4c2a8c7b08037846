// Paints a lesson's diagram with the board's own tiles.
import { useLayoutEffect, useRef } from "preact/hooks";
import type { MinesPattern } from "#full";
import { CELL, type Pen, penFor } from "../../../board/shapes";
import { isDark } from "../../../ui/theme";
import { paintAmber, paintFlag, paintSafe, paintTile, paletteFor } from "../tiles";
import { diagrams } from "./diagrams";

const CELL_PX = 20;

export function LessonPicture({ pattern }: { pattern: MinesPattern }) {
  const canvas = useRef<HTMLCanvasElement>(null);
  const rows = diagrams[pattern];
  const [width, height] = [rows[0]?.length ?? 0, rows.length];
  const unit = Math.ceil(CELL_PX * devicePixelRatio);
  useLayoutEffect(() => {
    if (canvas.current) paintDiagram(penFor(canvas.current), rows, unit);
  }, [rows, unit]);
  return (
    <span class="diagram" aria-hidden="true">
      <canvas
        ref={canvas}
        width={width * unit}
        height={height * unit}
        style={{ width: `${width * CELL_PX}px` }}
      />
    </span>
  );
}

function paintDiagram(pen: Pen, rows: readonly string[], unit: number): void {
  for (const [y, row] of rows.entries()) {
    for (const [x, symbol] of [...row].entries()) {
      pen.setTransform(unit / CELL, 0, 0, unit / CELL, x * unit, y * unit);
      if (symbol === "S") paintSafe(pen);
      else if (symbol !== "M") paintTile(pen, paletteFor(isDark()), symbol);
      else {
        paintAmber(pen);
        paintFlag(pen, "#22252e", "#bf3329");
      }
    }
  }
}
