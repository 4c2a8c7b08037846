// The faint snake of a race's rival.
import type { SnakeView } from "#engine/snake";
import type { Frame } from "../../board/frame";
import { distance } from "../../board/geometry";
import { CELL } from "../../board/shapes";
import { centreOf } from "./track";

export function paintRival(frame: Frame, view: SnakeView, body: readonly number[]): void {
  if (body.length === 0) return;
  const points = body.map((spot) => centreOf(view, spot));
  frame.inBoard(`rival ${body.length} ${body[0]} ${body.at(-1)}`, (pen) => {
    pen.beginPath();
    for (const [place, point] of points.entries()) {
      const before = points[place - 1];
      // The line breaks where the snake crosses an edge.
      if (!before || distance(before, point) > CELL) pen.moveTo(point.x, point.y);
      pen.lineTo(point.x, point.y);
    }
    pen.strokeStyle = frame.isDark ? "#ffffff38" : "#22252e30";
    pen.lineWidth = 0.62 * CELL;
    pen.lineCap = "round";
    pen.lineJoin = "round";
    pen.stroke();
  });
}
