// Fingers on a 390 by 844 screen, under a clock that the test moves.
import type { TestContext } from "node:test";
import { Camera, type Layout } from "../../../www/board/camera";
import type { Point } from "../../../www/board/geometry";
import type { Controls } from "../../../www/input/controls";
import { Fingers, type Place } from "../../../www/input/fingers";

Object.assign(globalThis, { devicePixelRatio: 2 });

const SCREEN = { width: 390, height: 844 };

export class Hand {
  readonly camera = new Camera();
  holdMs = 350;
  isPointing = false;
  #now = 0;
  readonly #fingers: Fingers;
  readonly #points = new Map<number, Point>();

  constructor(
    private readonly context: TestContext,
    controls: Controls,
    layout: Layout,
  ) {
    context.mock.timers.enable({ apis: ["setTimeout"] });
    context.mock.method(performance, "now", () => this.#now);
    this.camera.resize({ ...SCREEN, reserved: 0, covered: 0 });
    this.camera.show(layout);
    this.#fingers = new Fingers({
      camera: this.camera,
      controls,
      cameraMoved() {},
      setPinching() {},
      setPointing: (isPointing) => {
        this.isPointing = isPointing;
      },
    });
  }

  /** The middle of a cell, on the screen. */
  over(x: number, y: number): Point {
    const { left, top, right, bottom } = this.camera.areaOf({ x, y });
    return { x: (left + right) / 2, y: (top + bottom) / 2 };
  }

  land(point: Point, place: Place = "board", id = 0): void {
    const context = { screen: SCREEN, corner: { x: 0, y: 0 }, holdMs: this.holdMs };
    this.#points.set(id, point);
    this.#fingers.land({ ...context, id, place, point, time: this.#now });
  }

  moveBy(right: number, down: number, id = 0): void {
    const { x, y } = this.#pointOf(id);
    this.#points.set(id, { x: x + right, y: y + down });
    this.#fingers.move(id, { point: this.#pointOf(id), time: this.#now });
  }

  lift(id = 0): boolean {
    return this.#fingers.lift(id, { point: this.#pointOf(id), time: this.#now });
  }

  cancel(): void {
    this.#fingers.cancel();
  }

  wait(milliseconds: number): void {
    for (let count = 0; count < milliseconds; count++) {
      this.#now++;
      this.context.mock.timers.tick(1);
    }
  }

  /** Time passes, and no timer runs. */
  stall(milliseconds: number): void {
    this.#now += milliseconds;
  }

  #pointOf(id: number): Point {
    const point = this.#points.get(id);
    if (!point) throw new Error(`finger ${id} has not landed`);
    return point;
  }
}
