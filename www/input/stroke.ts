// One finger, from down to up: a tap, a hold, a drag, a pan or a chain of swipes.
import type { Camera } from "../board/camera";
import {
  type Direction,
  distance,
  isSameCell,
  type Point,
  relativeTo,
  type Size,
} from "../board/geometry";
import type { Controls, Drag } from "./controls";
import { isDrifting, kindOfPress, type Sample } from "./press";
import { comesFromEdge, SwipeReader } from "./swipes";

/** A finger that strays less than this is still tapping. */
export const SLOP_PX = 10;
const FLICK_MS = 200;
const FLICK_PX = 150;
const STALL_MS = 80;
const VELOCITY_WINDOW_MS = 100;

export interface StrokeTarget {
  readonly camera: Camera;
  readonly controls: Controls;
  cameraMoved(): void;
}

/** What holds for a whole stroke. Its points are on the screen. */
export interface StrokeContext {
  readonly screen: Size;
  /** The top left corner of the canvas. */
  readonly corner: Point;
  readonly holdMs: number;
  /** A stroke that starts anywhere else can only swipe. */
  readonly isOnBoard: boolean;
}

export class Stroke {
  #phase: "pressed" | "travelling" | "spent" = "pressed";
  #drag: Drag | undefined;
  #holdTimer: ReturnType<typeof setTimeout> | undefined;
  #swipes: SwipeReader;
  /** Swipes that wait for the lift, which proves that the system has not taken the stroke. */
  #withheld: Direction[] | undefined;
  #hasSwiped = false;
  #pannedTo: Point;
  #path: Sample[];
  readonly #cell: Point | undefined;

  constructor(
    private readonly target: StrokeTarget,
    private readonly context: StrokeContext,
    private readonly start: Sample,
  ) {
    this.#cell = context.isOnBoard ? this.#cellAt(start.point) : undefined;
    this.#swipes = new SwipeReader(start.point);
    this.#pannedTo = start.point;
    this.#path = [start];
    target.controls.press?.(this.#cell);
    if (!this.#canHold) return;
    this.#holdTimer = setTimeout(() => this.#holdSoon(), context.holdMs - STALL_MS);
  }

  get hasSwiped(): boolean {
    return this.#hasSwiped;
  }

  get #canHold(): boolean {
    return this.#cell !== undefined && this.target.controls.hold !== undefined;
  }

  hold(isLongPress: boolean): void {
    this.#leavePress("spent");
    if (this.#cell) this.target.controls.hold?.(this.#cell, isLongPress);
  }

  move(sample: Sample): void {
    const { point, time } = sample;
    const { controls } = this.target;
    this.#path.push(sample);
    if (this.#phase === "pressed" && distance(this.start.point, point) > SLOP_PX) {
      this.#leavePress("travelling");
      if (this.context.isOnBoard) this.#drag = controls.grab?.(this.#boardPoint(this.start.point));
    }
    if (this.#phase !== "travelling") return;
    this.#path = this.#path.filter((earlier) => time - earlier.time < VELOCITY_WINDOW_MS);
    if (!this.#hasSwiped && comesFromEdge(this.start.point, point, this.context.screen)) {
      this.#withheld ??= [];
    }
    if (this.#drag) this.#dragTo(this.#drag, point);
    else if (controls.swipe) this.#swipe(this.#swipes.read(point));
    else if (this.context.isOnBoard) this.#panTo(point);
  }

  end(sample: Sample): void {
    this.move(sample);
    const wasPressed = this.#phase === "pressed";
    this.#leavePress("spent");
    if (wasPressed && this.context.isOnBoard) this.#endPress(sample);
    this.#drag?.end({
      point: this.#boardPoint(sample.point),
      velocity: this.#velocityAt(sample),
      isFlick:
        sample.time - this.start.time < FLICK_MS &&
        distance(this.start.point, sample.point) < FLICK_PX,
    });
    const withheld = this.#withheld ?? [];
    this.#withheld = undefined;
    for (const direction of withheld) this.#swipe(direction);
  }

  cancel(): void {
    this.#leavePress("spent");
    this.#drag?.cancel();
  }

  #endPress({ point, time }: Sample): void {
    const { controls } = this.target;
    const { holdMs } = this.context;
    const cell = this.#cell;
    if (cell && !isSameCell(cell, this.#cellAt(point))) return;
    const kind = this.#canHold ? kindOfPress(time - this.start.time, holdMs) : "tap";
    if (!cell || kind === "tap") controls.tap?.(cell);
    else if (kind === "almostHold") controls.almostHold?.(cell);
    else if (!isDrifting(this.#path, time, holdMs)) this.hold(true);
  }

  /** The last part of the wait has its own timer, so a release that a stall held up comes first. */
  #holdSoon(): void {
    const dueAt = performance.now() + STALL_MS;
    this.#holdTimer = setTimeout(() => {
      const now = performance.now();
      // A late timer means that the page stalled, and the finger's release may be waiting.
      const mustWait = now - dueAt > STALL_MS || isDrifting(this.#path, now, this.context.holdMs);
      if (mustWait) this.#holdSoon();
      else this.hold(true);
    }, STALL_MS);
  }

  #leavePress(phase: "travelling" | "spent"): void {
    clearTimeout(this.#holdTimer);
    if (this.#phase === "pressed") this.target.controls.press?.(undefined);
    this.#phase = phase;
  }

  #dragTo(drag: Drag, point: Point): void {
    drag.move(this.#boardPoint(point));
    const turn = !this.#withheld && drag.turn?.(this.#boardPoint(point));
    if (!turn) return;
    const shown = this.target.camera.shownDirection(turn);
    this.#drag = undefined;
    this.#swipes = new SwipeReader(point, shown);
    this.#swipe(shown);
  }

  #panTo(point: Point): void {
    this.target.camera.panBy(point.x - this.#pannedTo.x, point.y - this.#pannedTo.y);
    this.#pannedTo = point;
    this.target.cameraMoved();
  }

  #swipe(shown: Direction | undefined): void {
    if (!shown) return;
    this.#hasSwiped = true;
    if (this.#withheld) this.#withheld.push(shown);
    else this.target.controls.swipe?.(this.target.camera.engineDirection(shown));
  }

  #velocityAt(latest: Sample): Point {
    const [oldest = latest] = this.#path;
    const seconds = Math.max(latest.time - oldest.time, 1) / 1000;
    const [from, to] = [this.#boardPoint(oldest.point), this.#boardPoint(latest.point)];
    return { x: (to.x - from.x) / seconds, y: (to.y - from.y) / seconds };
  }

  #cellAt(point: Point): Point | undefined {
    return this.target.camera.cellAt(relativeTo(this.context.corner, point));
  }

  #boardPoint(point: Point): Point {
    return this.target.camera.boardPoint(relativeTo(this.context.corner, point));
  }
}
