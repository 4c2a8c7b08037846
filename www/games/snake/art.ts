// The colours, the fruit and the face. Each is drawn about the origin, a cell being 100 wide.
import { fillCircle, fillPath, type Pen, strokePath } from "../../board/shapes";

export const LIGHT = {
  ground: "#e3eecd",
  check: "#d9e7bf",
  wall: "#6f8a5c",
  wallTop: "#86a271",
  skin: "#17965a",
  stripe: "#74d9a3",
  ink: "#1d3326",
};

export const DARK: Palette = {
  ground: "#1c332b",
  check: "#203a31",
  wall: "#47695b",
  wallTop: "#5a8070",
  skin: "#45d189",
  stripe: "#9af0c1",
  ink: "#eafff3",
};

export type Palette = typeof LIGHT;

const RED = "#ea4a3d";
const GOLD = "#f2ac1d";
const PUPIL = "#15171e";

export function apple(pen: Pen): void {
  fillCircle(pen, RED, 0, 6, 37);
  fillCircle(pen, "#ffffff66", -14, -7, 8);
  fillPath(pen, "#4cb963", "M0-26Q0-52 27-48Q24-24 0-26");
}

export function star(pen: Pen): void {
  const outline = "M0-34L10-12 33-10 16 7 21 30 0 18-21 30-16 7-33-10-10-12z";
  strokePath(pen, "#a86a00", 9, outline);
  fillPath(pen, GOLD, outline);
}

/** A ring that empties as the time runs out. */
export function timer(pen: Pen, colour: string, share: number): void {
  const ring = new Path2D();
  ring.arc(0, 0, 56, -Math.PI / 2, (2 * share - 0.5) * Math.PI);
  strokePath(pen, colour, 10, ring);
}

/** It looks to the right. */
export function face(pen: Pen, palette: Palette, isHurt: boolean): void {
  fillCircle(pen, palette.skin, 0, 0, 43);
  for (const side of [-20, 20]) {
    fillCircle(pen, "#fff", 8, side, 17);
    if (isHurt) strokePath(pen, PUPIL, 6, `M0 ${side - 8}l16 16m0-16l-16 16`);
    else fillCircle(pen, PUPIL, 14, side, 9.5);
  }
}

/** Shows a waiting snake's way, to the right. */
export function pointer(pen: Pen, palette: Palette): void {
  strokePath(pen, palette.ink, 13, "M72-24l24 24-24 24");
}

export function burst(pen: Pen): void {
  const outline = "M0-52L12-23 42-36 28-8 54 8 23 16 26 46 0 27-24 47-22 17-53 9-27-7-42-36-12-23z";
  strokePath(pen, "#fff", 10, outline);
  fillPath(pen, RED, outline);
}
