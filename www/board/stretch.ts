// During a pinch the canvas is stretched, not painted: a new size needs new stamps, which on a
// slow phone take longer than a frame.
import type { Camera } from "./camera";

/** Fingers that rest this long get a sharp picture. */
const REST_MS = 120;
/** Past these, the picture would leave too much of the screen bare, or be too blurred. */
const SMALLEST = 0.75;
const LARGEST = 1.6;

export class Stretch {
  #painted = { x: 0, y: 0, cellPx: 0 };
  /** When the fingers last moved, while there is a pinch. */
  #pinchedAt: number | undefined;

  constructor(
    private readonly canvas: HTMLCanvasElement,
    private readonly camera: Camera,
  ) {}

  /** Whether the last picture painted is standing in for one of another size. */
  get isOn(): boolean {
    return this.#pinchedAt !== undefined && this.#scale !== 1;
  }

  get needsPainting(): boolean {
    const hasRested = performance.now() - (this.#pinchedAt ?? 0) > REST_MS;
    return hasRested || this.#scale < SMALLEST || this.#scale > LARGEST;
  }

  get #scale(): number {
    return this.camera.cellPx / this.#painted.cellPx;
  }

  setPinching(isPinching: boolean): void {
    this.#pinchedAt = isPinching ? performance.now() : undefined;
  }

  followCamera(): void {
    const [{ origin }, scale] = [this.camera, this.#scale];
    const [x, y] = [origin.x - this.#painted.x * scale, origin.y - this.#painted.y * scale];
    this.canvas.style.transform = `translate(${x}px, ${y}px) scale(${scale})`;
  }

  /** Gives the canvas its own box back, until the next frame of the pinch. */
  lift(): void {
    this.canvas.style.transform = "";
  }

  /** The canvas is about to be painted as the camera now sees the board. */
  release(): void {
    this.lift();
    this.#painted = { ...this.camera.origin, cellPx: this.camera.cellPx };
  }
}
