// One finger, from down to up: a tap, a hold, a drag, a pan or a chain of swipes.
import type { Camera } from "../board/camera";
import { type Direction, distance, isSameCell, type Point } from "../board/geometry";
import { settings } from "../settings";
import type { Controls, Drag } from "./controls";

/** A finger that strays less than this is still tapping. */
const SLOP_PX = 10;
const SWIPE_PX = 18;
/** A change of direction must be this clear, or a slanted stroke would zigzag. */
const TURN_CLARITY = 1.5;
const STALL_MS = 80;
const VELOCITY_WINDOW_MS = 100;

export interface StrokeTarget {
  readonly camera: Camera;
  readonly controls: Controls;
  cameraMoved(): void;
}

export class Stroke {
  #phase: "pressed" | "travelling" | "spent" = "pressed";
  #drag: Drag | undefined;
  #holdTimer: number | undefined;
  /** Where the next swipe is measured from. */
  #anchor: Point;
  #lastSwipe: Direction | undefined;
  #recent: { point: Point; time: number }[];
  readonly #cell: Point | undefined;

  constructor(
    private readonly target: StrokeTarget,
    private readonly start: Point,
    time: number,
  ) {
    const { camera, controls } = target;
    const cell = camera.cellAt(start);
    this.#cell = cell;
    this.#anchor = start;
    this.#recent = [{ point: start, time }];
    controls.press?.(cell);
    if (cell && controls.hold) this.#holdAfter(settings.holdMs.get());
  }

  hold(isLongPress: boolean): void {
    this.#leavePress("spent");
    if (this.#cell) this.target.controls.hold?.(this.#cell, isLongPress);
  }

  move(point: Point, time: number): void {
    const { camera, controls } = this.target;
    const recent = this.#recent.filter((sample) => time - sample.time < VELOCITY_WINDOW_MS);
    this.#recent = [...recent, { point, time }];
    if (this.#phase === "pressed" && distance(this.start, point) > SLOP_PX) {
      this.#leavePress("travelling");
      const heading = camera.engineDirection(directionOf(this.start, point));
      this.#drag = controls.grab?.(camera.boardPoint(this.start), heading);
    }
    if (this.#phase !== "travelling") return;
    if (this.#drag) this.#dragTo(this.#drag, point);
    else if (controls.swipe) this.#swipeTowards(point);
    else this.#panTo(point);
  }

  end(point: Point, time: number): void {
    const { camera, controls } = this.target;
    this.move(point, time);
    const cell = camera.cellAt(point);
    const isTap = this.#phase === "pressed" && (!this.#cell || isSameCell(this.#cell, cell));
    this.#leavePress("spent");
    if (isTap) controls.tap?.(this.#cell);
    this.#drag?.end(camera.boardPoint(point), this.#velocity(point, time));
  }

  cancel(): void {
    this.#leavePress("spent");
    this.#drag?.cancel();
  }

  /** A late timer means that the page stalled, and the finger's release may be waiting. */
  #holdAfter(delayMs: number): void {
    const dueAt = performance.now() + delayMs;
    this.#holdTimer = window.setTimeout(() => {
      if (performance.now() - dueAt > STALL_MS) this.#holdAfter(STALL_MS);
      else this.hold(true);
    }, delayMs);
  }

  #leavePress(phase: "travelling" | "spent"): void {
    clearTimeout(this.#holdTimer);
    if (this.#phase === "pressed") this.target.controls.press?.(undefined);
    this.#phase = phase;
  }

  #dragTo(drag: Drag, point: Point): void {
    const { camera, controls } = this.target;
    drag.move(camera.boardPoint(point));
    const turn = drag.turn?.(camera.boardPoint(point));
    if (!turn) return;
    this.#drag = undefined;
    this.#anchor = point;
    this.#lastSwipe = camera.shownDirection(turn);
    controls.swipe?.(turn);
  }

  #panTo(point: Point): void {
    this.target.camera.panBy(point.x - this.#anchor.x, point.y - this.#anchor.y);
    this.#anchor = point;
    this.target.cameraMoved();
  }

  /** However long, a straight stroke is one swipe; each bend in it is another. */
  #swipeTowards(point: Point): void {
    const direction = directionOf(this.#anchor, point);
    const across = Math.abs(point.x - this.#anchor.x);
    const down = Math.abs(point.y - this.#anchor.y);
    const [along, aside] = [Math.max(across, down), Math.min(across, down)];
    if (direction === this.#lastSwipe) {
      this.#anchor = point;
      return;
    }
    if (along < SWIPE_PX) return;
    this.#anchor = point;
    if (this.#lastSwipe && along < aside * TURN_CLARITY) return;
    this.#lastSwipe = direction;
    this.target.controls.swipe?.(this.target.camera.engineDirection(direction));
  }

  #velocity(point: Point, time: number): Point {
    const { camera } = this.target;
    const [oldest = { point, time }] = this.#recent;
    const seconds = Math.max(time - oldest.time, 1) / 1000;
    const [from, to] = [camera.boardPoint(oldest.point), camera.boardPoint(point)];
    return { x: (to.x - from.x) / seconds, y: (to.y - from.y) / seconds };
  }
}

function directionOf(from: Point, to: Point): Direction {
  const [right, down] = [to.x - from.x, to.y - from.y];
  if (Math.abs(right) > Math.abs(down)) return right > 0 ? "right" : "left";
  return down > 0 ? "down" : "up";
}
