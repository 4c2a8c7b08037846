// The fruit and the marks. Each is drawn about the origin, a cell being 100 wide.
import { fillCircle, fillPath, label, type Pen, strokePath } from "../../board/shapes";

export const RED = "#ea4a3d";
export const PORTAL = "#8d6bff";

export function apple(pen: Pen, colour = RED): void {
  fillCircle(pen, colour, 0, 6, 37);
  fillCircle(pen, "#ffffff66", -14, -7, 8);
  fillPath(pen, "#4cb963", "M0-26Q0-52 27-48Q24-24 0-26");
}

/** Where there are several pairs, the two ends of each have one colour and one number. */
export function portal(pen: Pen, pair: number, isNumbered: boolean): void {
  const colour = `hsl(${(255 + pair * 137) % 360} 70% 46%)`;
  ring(pen, PORTAL, 44, 8);
  pen.scale(0.8, 0.8);
  apple(pen, isNumbered ? colour : RED);
  if (isNumbered) label(pen, String(pair + 1), "#fff", 58, 0, 6);
}

/** A toadstool with a cross, so that neither its shape nor its colour is an apple's. */
export function poison(pen: Pen): void {
  const cap = "M-43 12Q-43-42 0-42T43 12z";
  strokePath(pen, "#5a2377", 34, "M0 10V29");
  strokePath(pen, "#f3e6d4", 24, "M0 10V29");
  strokePath(pen, "#5a2377", 8, cap);
  fillPath(pen, "#a845d6", cap);
  strokePath(pen, "#fff", 8, "M-12-26l24 24m0-24l-24 24");
}

export function star(pen: Pen): void {
  const outline = "M0-34L10-12 33-10 16 7 21 30 0 18-21 30-16 7-33-10-10-12z";
  strokePath(pen, "#a86a00", 9, outline);
  fillPath(pen, "#f2ac1d", outline);
}

/** With a `share` under 1, it empties as the time runs out. */
export function ring(pen: Pen, colour: string, radius: number, width: number, share = 1): void {
  const path = new Path2D();
  path.arc(0, 0, radius, -Math.PI / 2, (2 * share - 0.5) * Math.PI);
  strokePath(pen, colour, width, path);
}
