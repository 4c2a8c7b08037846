// Paints the board, the fruit and the snake.
import type { SnakeView } from "#engine/snake";
import { type Area, forEachCell, overlaps, squareAt } from "../../board/area";
import type { Frame } from "../../board/frame";
import { type Direction, offsets, type Point } from "../../board/geometry";
import { easeOut } from "../../board/motion";
import { CELL, fillCircle, type Painter, type Pen, strokePath } from "../../board/shapes";
import { apple, burst, DARK, face, LIGHT, type Palette, pointer, star, timer } from "./art";
import {
  cellAt,
  changedSpots,
  endsOf,
  onRoundedPath,
  placesNear,
  roundedPath,
  shiftsOf,
  trackOf,
} from "./track";

export interface Scene {
  readonly state: SnakeView;
  /** The position before the last step, in which the fruit just eaten is still there. */
  readonly before: SnakeView;
  /** The way that the next step will go. */
  readonly facing: Direction;
  /** How far the last step has been drawn, from 0 to 1. */
  readonly glide: number;
  /** How far a crash has been shown, from 0 to 1. */
  readonly crash: number | undefined;
  readonly isWaiting: boolean;
}

const EDGE_PX = 4;
const BODY_WIDTH = 64;

/** How far the head, at its widest, and the fruit's ring stand out of their cells. */
const HEAD_REACH = 0.6;
const FRUIT_REACH = 0.2;

export class BoardPainter {
  #shown: SnakeView | undefined;

  paint(frame: Frame, scene: Scene): void {
    const palette = frame.isDark ? DARK : LIGHT;
    const { state, crash } = scene;
    this.#touchChanges(frame, state);
    frame.inBoard("ground", (pen, cells) => {
      paintGround(pen, cells, palette);
      const margins = [
        cells.left,
        cells.top,
        state.width - cells.right,
        state.height - cells.bottom,
      ];
      if (margins.includes(0))
        paintEdge(pen, state, palette, (EDGE_PX * CELL) / frame.camera.cellPx);
      paintWalls(pen, state, cells, palette);
    });
    paintFruit(frame, scene, palette);
    frame.inBoard("snake", snakePainter(scene, palette));
    if (crash === undefined) return;
    const head = cellAt(state, state.body[0] ?? 0);
    const { x, y } = offsets[state.heading];
    paintUpright(frame, { x: head.x + 0.7 * x, y: head.y + 0.7 * y }, 0.8 * easeOut(crash), burst);
  }

  /** Only the two ends move, and any cell that the snake has entered or left since last painted. */
  #touchChanges(frame: Frame, state: SnakeView): void {
    const shown = this.#shown ?? state;
    this.#shown = state;
    const changed = shown === state ? [] : [...endsOf(shown), ...changedSpots(shown, state)];
    for (const spot of new Set([...endsOf(state), ...changed])) {
      const { x, y } = cellAt(state, spot);
      frame.touch(x, y, HEAD_REACH);
    }
  }
}

function paintGround(pen: Pen, cells: Area, palette: Palette): void {
  const { left, top, right, bottom } = cells;
  pen.fillStyle = palette.ground;
  pen.fillRect(left * CELL, top * CELL, (right - left) * CELL, (bottom - top) * CELL);
  pen.fillStyle = palette.check;
  forEachCell(cells, (x, y) => {
    if ((x + y) % 2 === 0) pen.fillRect(x * CELL, y * CELL, CELL, CELL);
  });
}

/** Solid where it is a wall, and dotted where the snake passes through. */
function paintEdge(pen: Pen, state: SnakeView, palette: Palette, width: number): void {
  const edge = new Path2D();
  const [across, down] = [state.width * CELL + width, state.height * CELL + width];
  edge.roundRect(-width / 2, -width / 2, across, down, width);
  pen.setLineDash(state.wraps ? [0, 3 * width] : []);
  strokePath(pen, palette.wall, width, edge);
}

function paintWalls(pen: Pen, state: SnakeView, area: Area, palette: Palette): void {
  const walls = state.walls.map((spot) => cellAt(state, spot));
  const cells = walls.filter(({ x, y }) => overlaps(area, squareAt(x, y, 1)));
  pen.fillStyle = palette.wall;
  for (const { x, y } of cells) pen.fillRect(x * CELL, y * CELL, CELL, CELL);
  pen.fillStyle = palette.wallTop;
  for (const { x, y } of cells) pen.fillRect(x * CELL + 10, y * CELL + 10, 80, 80);
}

/** Fruit shrinks as the head glides over it, while its successor grows. */
function paintFruit(frame: Frame, { state, before, glide }: Scene, palette: Palette): void {
  const paintAt = (spot: number | undefined, scale: number, paint: Painter) => {
    if (spot !== undefined) paintUpright(frame, cellAt(state, spot), scale, paint);
  };
  for (const [kind, paint] of [
    ["food", apple],
    ["bonus", star],
  ] as const) {
    const isNew = state[kind] !== before[kind];
    const spot = state[kind];
    if (isNew) {
      paintAt(before[kind], 1 - glide ** 2, paint);
      paintAt(spot, easeOut(glide), paint);
    } else if (spot !== undefined) {
      const { x, y } = cellAt(state, spot);
      frame.stamp(kind, x, y, centred(paint, 1));
    }
  }
  const share = (state.bonusStepsLeft - glide) / state.bonusSteps;
  paintAt(state.bonus, 1, (pen) => timer(pen, palette.ink, share));
}

function paintUpright(frame: Frame, cell: Point, scale: number, paint: Painter): void {
  frame.inCell(cell.x, cell.y, centred(paint, scale), FRUIT_REACH);
}

function centred(paint: Painter, scale: number): Painter {
  return (pen) => {
    pen.transform(scale, 0, 0, scale, CELL / 2, CELL / 2);
    paint(pen);
  };
}

/** Paints as much of the snake as can show in some cells. */
function snakePainter(scene: Scene, palette: Palette): (pen: Pen, cells: Area) => void {
  const { state } = scene;
  const track = trackOf(state, scene.glide);
  const shifts = shiftsOf(state, track);
  const [head = { x: 0, y: 0 }] = track;
  const headShifts = shiftsOf(state, [head]);
  return (pen, cells) => {
    if (state.wraps) {
      pen.beginPath();
      pen.rect(0, 0, state.width * CELL, state.height * CELL);
      pen.clip();
    }
    for (const shift of shifts) {
      const places = placesNear(track, shift, cells);
      if (places.length === 0) continue;
      const line = roundedPath(track, places);
      paintFacing(pen, shift, "right", () => {
        strokePath(pen, palette.skin, BODY_WIDTH, line);
        for (const place of places) paintBulge(pen, scene, track, place, palette);
        strokePath(pen, palette.stripe, BODY_WIDTH / 4, line);
      });
    }
    for (const shift of headShifts) {
      if (placesNear([head], shift, cells).length === 0) continue;
      paintHead(pen, scene, { x: head.x + shift.x, y: head.y + shift.y }, palette);
    }
  };
}

/** A bulge stays where the snake ate, and sinks as the tail comes to it. */
function paintBulge(pen: Pen, scene: Scene, track: Point[], place: number, palette: Palette): void {
  const { body, bulges } = scene.state;
  const centre = place > 0 && bulges.includes(body[place] ?? -1) && onRoundedPath(track, place);
  const fullness = Math.min(1, (body.length - place - scene.glide) / 2);
  if (centre) fillCircle(pen, palette.skin, centre.x, centre.y, BODY_WIDTH / 2 + 14 * fullness);
}

/** The face turns as soon as a turn is queued, a moment before the body can. */
function paintHead(pen: Pen, scene: Scene, head: Point, palette: Palette): void {
  const { state, crash, isWaiting } = scene;
  const isHurt = crash !== undefined;
  paintFacing(pen, head, isHurt ? state.heading : scene.facing, () => {
    if (isHurt) pen.translate(24 * Math.sin(Math.PI * crash), 0);
    face(pen, palette, isHurt);
    if (isWaiting) pointer(pen, palette);
  });
}

function paintFacing(pen: Pen, origin: Point, direction: Direction, paint: () => void): void {
  const { x, y } = offsets[direction];
  pen.save();
  pen.transform(x, y, -y, x, origin.x, origin.y);
  paint();
  pen.restore();
}
