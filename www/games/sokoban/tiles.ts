// The pictures, each in a cell of 100 by 100.

import { type Direction, offsets } from "../../board/geometry";
import {
  type Box,
  checkMark,
  fillCircle,
  fillPath,
  fillRounded,
  type Painter,
  type Pen,
  penFor,
  raisedTile,
  strokePath,
} from "../../board/shapes";
import { releaseCanvas } from "../../ui/canvas";
import { BOX, type Cells, DEAD, FLOOR, GOAL, STUCK, WALL } from "./cells";

const palettes = {
  light: {
    floors: ["#efe7d3", "#e8dfc7"],
    wall: "#6f758c",
    brick: "#787e95",
    lip: "#4f5468",
    goal: "#d2452f",
    mark: "#a5560a",
  },
  dark: {
    floors: ["#31323a", "#2b2c34"],
    wall: "#596078",
    brick: "#616881",
    lip: "#3c4154",
    goal: "#ff7f6c",
    mark: "#f2ab55",
  },
} as const;
const CRATE = "#eda042";
const CRATE_AT_HOME = "#3db378";
const CRATE_STUCK = "#e0574a";
const INK = "#22252e";
export const CAP = "#2f6bdf";

export type Palette = (typeof palettes)[keyof typeof palettes];

export function paletteFor(isDark: boolean): Palette {
  return palettes[isDark ? "dark" : "light"];
}

/** A picture, and a key that tells it from every other in one palette. */
export type Tile = readonly [key: string, paint: Painter];

/** The order in which a wall's key tells of the walls that it joins. */
export const SIDES: readonly Direction[] = ["up", "right", "down", "left"];
const SHADED = 64;
const JOINED = 128;

/** All that a cell's picture depends on. `sides` are the board's directions that show as `SIDES`. */
export function tileKey(cells: Cells, x: number, y: number, sides = SIDES): number {
  const cell = cells.atXY(x, y) & ~DEAD;
  if (!(cell & WALL)) return cell + ((x + y) % 2) * SHADED;
  let key = WALL;
  let join = JOINED;
  for (const side of sides) {
    const step = offsets[side];
    if (cells.atXY(x + step.x, y + step.y) & WALL) key += join;
    join *= 2;
  }
  return key;
}

export function paintTile(pen: Pen, palette: Palette, key: number): void {
  if (key & WALL) paintWall(pen, palette, key);
  if (key & FLOOR) fillRounded(pen, palette.floors[key & SHADED ? 1 : 0], [0, 0, 100, 100], 0);
  if (key & GOAL) {
    strokePath(pen, palette.goal, 7, "M50 31a19 19 0 1 0 .01 0z");
    fillCircle(pen, palette.goal, 50, 50, 7);
  }
  if (key & BOX) boxTile(key)[1](pen);
}

function paintWall(pen: Pen, palette: Palette, key: number): void {
  const [up, right, down, left] = SIDES.map((_, place) => key & (JOINED << place));
  const corners = [up || left, up || right, down || right, down || left];
  const radii = corners.map((isJoined) => (isJoined ? 0 : 14));
  const height = down ? 100 : 86;
  fillRounded(pen, palette.lip, [0, 0, 100, 100], radii);
  fillRounded(pen, palette.wall, [0, 0, 100, height], radii);
  fillRounded(pen, palette.brick, [5, 5, 90, height - 10], 10);
}

/** Each kind of box has a mark of its own, as well as a colour. */
export function boxTile(cell: number): Tile {
  const paint = (pen: Pen) => {
    if (cell & GOAL) {
      raisedTile(pen, CRATE_AT_HOME, "#237f52", 8);
      checkMark(pen, "#fff");
    } else if (cell & STUCK) {
      raisedTile(pen, CRATE_STUCK, "#a3332a", 8);
      strokePath(pen, "#fff", 10, "M50 26v23m0 17v.1");
    } else {
      raisedTile(pen, CRATE, "#b96f1a", 8);
      strokePath(pen, "#a9620f", 5, "M29 26h42v39H29zl42 39m0-39L29 65");
    }
  };
  return [`box${cell & (GOAL | STUCK)}`, paint];
}

const mouths = { calm: "m-9 0q9 7 18 0", worried: "m-8 4q8-6 16 0", glad: "m-11-2q11 17 22 0z" };
export type Mood = keyof typeof mouths;

export function keeperTile(facing: Direction, mood: Mood): Tile {
  const paint = (pen: Pen) => {
    const look = offsets[facing];
    const [x, y] = [50 + look.x * 7, 55 + look.y * 3];
    fillRounded(pen, "#00000024", [20, 80, 60, 13], 7);
    fillRounded(pen, "#e0a520", [18, 26, 64, 62], 25);
    fillRounded(pen, "#ffcf45", [18, 22, 64, 61], 25);
    fillPath(pen, CAP, "M17 39c0-40 66-40 66 0z");
    strokePath(pen, "#2254b5", 8, `M${18 + Math.min(look.x, 0) * 10} 38h${look.x ? 74 : 64}`);
    fillCircle(pen, INK, x - 12, y, 4.5);
    fillCircle(pen, INK, x + 12, y, 4.5);
    strokePath(pen, INK, 4, `M${x} ${y + 11}${mouths[mood]}`);
  };
  return [`keeper${facing}${mood}`, paint];
}

/** One pixel a cell, for boards too small on the screen to show pictures. */
export function paintSketch(pen: Pen, cells: Cells, palette: Palette, box: Box): void {
  const canvas = document.createElement("canvas");
  canvas.width = cells.width;
  canvas.height = cells.height;
  const image = new ImageData(cells.width, cells.height);
  const pixels = new DataView(image.data.buffer);
  const colours = new Map<number, number>();
  cells.values.forEach((cell, place) => {
    const colour = colours.get(cell) ?? Number.parseInt(flatColour(cell, palette).slice(1), 16);
    colours.set(cell, colour);
    if (colour) pixels.setUint32(place * 4, colour * 256 + 255);
  });
  penFor(canvas).putImageData(image, 0, 0);
  pen.drawImage(canvas, ...box);
  releaseCanvas(canvas);
}

function flatColour(cell: number, palette: Palette): string {
  if (cell & WALL) return palette.wall;
  if (cell & STUCK) return CRATE_STUCK;
  if (cell & BOX) return cell & GOAL ? CRATE_AT_HOME : CRATE;
  if (cell & GOAL) return palette.goal;
  return cell & FLOOR ? palette.floors[1] : "#0";
}
