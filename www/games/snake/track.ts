// The line along which the snake is drawn, in the board's units.
//
// The drawing runs up to one step behind the engine: the head glides towards the cell that
// it is already in. So a turn made before the head looks past a cell is taken in that cell.
import type { SnakeView } from "#engine/snake";
import { type Area, overlaps, squareAt } from "../../board/area";
import { distance, type Point } from "../../board/geometry";
import { mix } from "../../board/motion";
import { CELL } from "../../board/shapes";

/** In cells: a step to the next point, plus the most that is painted round one. */
const NEAR = 1.7;

export function cellAt({ width }: SnakeView, spot: number): Point {
  return { x: spot % width, y: Math.floor(spot / width) };
}

export function centreOf(state: SnakeView, spot: number): Point {
  const { x, y } = cellAt(state, spot);
  return { x: (x + 0.5) * CELL, y: (y + 0.5) * CELL };
}

/**
 * One point for each cell from head to tail, with the ends part of the way through a step.
 * Where the snake wraps, the line runs on past the edge instead of jumping.
 */
export function trackOf(state: SnakeView, glide: number): Point[] {
  const { body, vacated } = state;
  const points: Point[] = [];
  for (const spot of vacated === undefined ? body : [...body, vacated]) {
    const { x, y } = centreOf(state, spot);
    const last = points.at(-1) ?? { x, y };
    points.push({ x: nearest(x, last.x, state.width), y: nearest(y, last.y, state.height) });
  }
  slide(points, 0, 1, 1 - glide);
  if (vacated !== undefined) slide(points, points.length - 1, points.length - 2, glide);
  return points;
}

/** The shifts that bring each wrapped part of a track back onto the board. */
export function shiftsOf(state: SnakeView, track: readonly Point[]): Point[] {
  if (!state.wraps) return [{ x: 0, y: 0 }];
  const [width, height] = [state.width * CELL, state.height * CELL];
  const shifts = new Map<number, Point>();
  for (const point of track) {
    for (const reach of [-CELL / 2 + 1, CELL / 2 - 1]) {
      const x = -Math.floor((point.x + reach) / width) * width;
      const y = -Math.floor((point.y + reach) / height) * height;
      shifts.set(x + y * 1e6, { x, y });
    }
  }
  return [...shifts.values()];
}

/** The places along a shifted track that can show in these cells, with one more at each end. */
export function placesNear(track: readonly Point[], shift: Point, cells: Area): number[] {
  const places: number[] = [];
  track.forEach((point, place) => {
    const [x, y] = [(point.x + shift.x) / CELL, (point.y + shift.y) / CELL];
    if (overlaps(cells, squareAt(x - NEAR, y - NEAR, 2 * NEAR))) places.push(place);
  });
  return places;
}

/** A bend next to either end is as round as there is room for, so it never jumps. */
export function roundedPath(track: readonly Point[], places: readonly number[]): Path2D {
  const path = new Path2D();
  for (const [order, place] of places.entries()) {
    const point = track[place];
    const before = places[order - 1] === place - 1 && track[place - 1];
    const after = places[order + 1] === place + 1 && track[place + 1];
    if (!point) continue;
    if (!before) {
      path.moveTo(point.x, point.y);
    } else if (!after) {
      path.lineTo(point.x, point.y);
    } else if (before.x !== after.x && before.y !== after.y) {
      const radius = Math.min(CELL / 2, distance(point, before), distance(point, after));
      path.arcTo(point.x, point.y, after.x, after.y, radius);
    }
  }
  return path;
}

/** The cells that look different as a step goes on: the head's and the tail's. */
export function endsOf({ body, vacated }: SnakeView): number[] {
  return [...body.slice(0, 2), ...body.slice(-2), ...(vacated === undefined ? [] : [vacated])];
}

/** The cells that only one of two snakes lies in, or that they cross differently. */
export function changedSpots(before: SnakeView, after: SnakeView): number[] {
  const steps = after.body.indexOf(before.body[0] ?? -1);
  const kept = steps < 0 ? [] : after.body.slice(steps);
  const hasCrawled = steps >= 0 && kept.every((spot, place) => spot === before.body[place]);
  if (!hasCrawled) return [...before.body, ...after.body];
  return [...after.body.slice(0, steps), ...before.body.slice(kept.length)];
}

/** Where the rounded line passes a cell: on a bend, a little inside its centre. */
export function onRoundedPath(track: readonly Point[], place: number): Point | undefined {
  const [before, point, after] = track.slice(place - 1, place + 2);
  if (!before || !point || !after) return point;
  const isBend = before.x !== after.x && before.y !== after.y;
  const middle = between(before, after, 0.5);
  return isBend ? between(point, middle, 0.29) : point;
}

function between(from: Point, to: Point, fraction: number): Point {
  return { x: mix(from.x, to.x, fraction), y: mix(from.y, to.y, fraction) };
}

function slide(points: Point[], end: number, towards: number, fraction: number): void {
  const [from, to] = [points[end], points[towards]];
  if (from && to) points[end] = between(from, to, fraction);
}

function nearest(place: number, to: number, cells: number): number {
  const side = cells * CELL;
  return place + Math.round((to - place) / side) * side;
}
