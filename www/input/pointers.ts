// Hands the browser's pointer events to `Fingers`, and keeps its own gestures off the board.

import { relativeTo } from "../board/geometry";
import { settings } from "../settings";
import { isAwake } from "../ui/embedding";
import { isSheetOpen } from "../ui/open-sheets";
import { Fingers, type FingerTarget, type Landing, type Place } from "./fingers";
import type { Sample } from "./press";

const WHEEL_ZOOM_PER_PIXEL = 0.002;
const WHEEL_LINE_PX = 32;
const BOTH_BUTTONS = 3;
/** A lift's click follows at once or never, and a later one may be a screen reader's. */
const CLICK_FOLLOWS_MS = 100;
/** Parts that act as a finger lands, or scroll under it. */
const SELF_HANDLED = ".tray button, .card [tabindex], .card details";
const BUTTONS = ".toolbar, .actions, .toast button";

export class Pointers {
  readonly #fingers: Fingers;
  #gestureEndedAt = -Infinity;

  constructor(
    private readonly canvas: HTMLCanvasElement,
    /** Where the canvas lies when it is not stretched. */
    private readonly box: HTMLElement,
    private readonly target: FingerTarget,
    signal: AbortSignal,
  ) {
    const fingers = new Fingers(target);
    this.#fingers = fingers;
    const options = { signal };
    // A finger anywhere on the screen can swipe, or be half of a pinch.
    addEventListener("pointerdown", (event) => this.#land(event), options);
    addEventListener("pointermove", (event) => this.#move(event), options);
    addEventListener("pointerup", (event) => this.#lift(event), options);
    addEventListener("click", (event) => this.#dropStrayClick(event), { signal, capture: true });
    for (const name of ["pointercancel", "blur", "resize"]) {
      addEventListener(name, () => this.cancel(), options);
    }
    signal.addEventListener("abort", () => this.cancel());
    canvas.addEventListener("wheel", (event) => this.#wheel(event), { passive: false });

    const refuse = (event: Event) => event.cancelable && event.preventDefault();
    // CSS alone stops neither the loupe on iOS nor the long-press menu on Android.
    canvas.addEventListener("touchstart", refuse, { passive: false });
    canvas.addEventListener("contextmenu", refuse);
    // Otherwise Chrome takes a swipe for a fling, and swallows the next tap to stop it.
    const refuseFling = (event: Event) => fingers.isSwiping && refuse(event);
    addEventListener("touchmove", refuseFling, { signal, passive: false });
  }

  cancel(): void {
    this.#fingers.cancel();
  }

  #land(event: PointerEvent): void {
    // A first finger proves that any others are gone, even if their release was lost.
    if (event.isPrimary) this.cancel();
    const place = this.#placeOf(event);
    if (!place) return;
    if (place === "board" && event.isTrusted) this.canvas.setPointerCapture(event.pointerId);
    this.#fingers.land({
      ...sampleOf(event),
      id: event.pointerId,
      place,
      button: buttonOf(event),
      screen: { width: innerWidth, height: innerHeight },
      // A resize ends the gesture, so this holds until then.
      corner: this.box.getBoundingClientRect(),
      holdMs: settings.holdMs.get(),
    });
  }

  #placeOf({ target }: PointerEvent): Place | undefined {
    if (target === this.canvas) return "board";
    if (isSheetOpen() || !(target instanceof Element)) return undefined;
    if (target.closest(SELF_HANDLED)) return this.target.controls.isUrgent ? undefined : "button";
    return target.closest(BUTTONS) ? "button" : "beside";
  }

  #move(event: PointerEvent): void {
    // A second button that goes down or up comes as a move.
    if (event.buttons === BOTH_BUTTONS && event.button >= 0) this.#fingers.chord(sampleOf(event));
    // A busy page gets one event for many moves. Only a secure page in a recent browser can list them.
    const passed = event.getCoalescedEvents?.().slice(0, -1).map(sampleOf);
    this.#fingers.move(event.pointerId, sampleOf(event), passed);
  }

  #lift(event: PointerEvent): void {
    const wasGesture = this.#fingers.lift(event.pointerId, sampleOf(event));
    this.#gestureEndedAt = wasGesture ? event.timeStamp : -Infinity;
  }

  #dropStrayClick(click: MouseEvent): void {
    const endsGesture = click.timeStamp - this.#gestureEndedAt < CLICK_FOLLOWS_MS;
    if (endsGesture && click.detail > 0) click.stopPropagation();
  }

  #wheel(event: WheelEvent): void {
    if (!this.target.camera.canZoom || !isAwake()) return;
    event.preventDefault();
    this.cancel();
    const point = relativeTo(this.box.getBoundingClientRect(), sampleOf(event).point);
    const pixels = event.deltaY * (event.deltaMode === 0 ? 1 : WHEEL_LINE_PX);
    this.target.camera.zoomAbout(point, Math.exp(-pixels * WHEEL_ZOOM_PER_PIXEL));
    this.target.cameraMoved();
  }
}

function sampleOf({ clientX, clientY, timeStamp }: MouseEvent): Sample {
  return { point: { x: clientX, y: clientY }, time: timeStamp };
}

function buttonOf({ button, ctrlKey }: PointerEvent): Landing["button"] {
  if (button === 1) return "middle";
  return button === 2 || ctrlKey ? "secondary" : undefined;
}
