// Sorts the pointers on the canvas into strokes and pinches, and keeps the browser's own
// gestures off it.
import { type Point, spreadOf } from "../board/geometry";
import { Stroke, type StrokeTarget } from "./stroke";

const WHEEL_ZOOM_PER_PIXEL = 0.002;
const WHEEL_LINE_PX = 32;

interface PointerTarget extends StrokeTarget {
  setPinching(isPinching: boolean): void;
}

export class Pointers {
  readonly #down = new Map<number, Point>();
  /** Measured as a finger lands. A resize ends the gesture, so it holds until then. */
  #corner: Point = { x: 0, y: 0 };
  #stroke: Stroke | undefined;
  #strokePointer: number | undefined;

  constructor(
    private readonly canvas: HTMLCanvasElement,
    /** Where the canvas lies when it is not stretched. */
    private readonly box: HTMLElement,
    private readonly target: PointerTarget,
    signal: AbortSignal,
  ) {
    const refuse = (event: Event) => event.cancelable && event.preventDefault();
    canvas.addEventListener("pointerdown", (event) => this.#press(event));
    canvas.addEventListener("pointermove", (event) => this.#move(event));
    canvas.addEventListener("pointerup", (event) => this.#release(event));
    canvas.addEventListener("pointercancel", () => this.cancel());
    canvas.addEventListener("wheel", (event) => this.#wheel(event), { passive: false });
    // CSS alone stops neither the loupe on iOS nor the long-press menu on Android.
    canvas.addEventListener("touchstart", refuse, { passive: false });
    canvas.addEventListener("contextmenu", refuse);
    addEventListener("blur", () => this.cancel(), { signal });
    addEventListener("resize", () => this.cancel(), { signal });
    signal.addEventListener("abort", () => this.cancel());
  }

  /** Drops whatever the fingers were doing, until they lift. */
  cancel(): void {
    this.#down.clear();
    this.target.setPinching(false);
    this.#takeStroke()?.cancel();
  }

  #press(event: PointerEvent): void {
    // A first finger proves that any others are gone, even if their release was lost.
    if (event.isPrimary) this.cancel();
    if (event.isTrusted) this.canvas.setPointerCapture(event.pointerId);
    this.#corner = this.box.getBoundingClientRect();
    const point = this.#pointOf(event);
    this.#down.set(event.pointerId, point);
    this.#takeStroke()?.cancel();
    const isPinch = this.#down.size > 1 && this.target.camera.canZoom;
    const isMiddleButton = event.button === 1;
    if (isPinch || isMiddleButton) return;
    this.#stroke = new Stroke(this.target, point, event.timeStamp);
    this.#strokePointer = event.pointerId;
    const isSecondaryClick = event.button === 2 || event.ctrlKey;
    if (isSecondaryClick) this.#stroke.hold(false);
  }

  #move(event: PointerEvent): void {
    if (!this.#down.has(event.pointerId)) return;
    const before = spreadOf([...this.#down.values()]);
    const point = this.#pointOf(event);
    this.#down.set(event.pointerId, point);
    if (event.pointerId === this.#strokePointer) this.#stroke?.move(point, event.timeStamp);
    if (this.#stroke || !this.target.camera.canZoom) return;

    const after = spreadOf([...this.#down.values()]);
    const { camera } = this.target;
    camera.panBy(after.centre.x - before.centre.x, after.centre.y - before.centre.y);
    if (before.width > 0) camera.zoomAbout(after.centre, after.width / before.width);
    this.target.setPinching(before.width > 0);
    this.target.cameraMoved();
  }

  #release(event: PointerEvent): void {
    this.#down.delete(event.pointerId);
    this.target.setPinching(false);
    if (event.pointerId !== this.#strokePointer) return;
    this.#takeStroke()?.end(this.#pointOf(event), event.timeStamp);
  }

  #wheel(event: WheelEvent): void {
    if (!this.target.camera.canZoom) return;
    event.preventDefault();
    this.cancel();
    this.#corner = this.box.getBoundingClientRect();
    const pixels = event.deltaY * (event.deltaMode === 0 ? 1 : WHEEL_LINE_PX);
    this.target.camera.zoomAbout(this.#pointOf(event), Math.exp(-pixels * WHEEL_ZOOM_PER_PIXEL));
    this.target.cameraMoved();
  }

  #takeStroke(): Stroke | undefined {
    const stroke = this.#stroke;
    this.#stroke = undefined;
    return stroke;
  }

  #pointOf(event: MouseEvent): Point {
    return { x: event.clientX - this.#corner.x, y: event.clientY - this.#corner.y };
  }
}
