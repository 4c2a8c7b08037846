// A photo that is moved and zoomed behind the board's outline.
import {
  clamp,
  type Direction,
  offsets,
  type Point,
  type Size,
  spreadOf,
} from "../../../board/geometry";
import { type Box, penFor, strokePath } from "../../../board/shapes";
import { cropBox, type Image } from "../pictures";
import { type Crop, MOST_ZOOM } from "./formats";

/** In the canvas's own pixels. */
const SIDE = 840;
const MARGIN = 50;
const KEY_STEP = 40;
const ZOOM_PER_WHEEL_PIXEL = 0.002;

export class CropCanvas {
  readonly #fingers = new Map<number, Point>();

  /** @param onZoom Hears of every change of zoom. */
  constructor(
    private readonly canvas: HTMLCanvasElement,
    private readonly image: Image,
    private board: Size,
    public crop: Crop,
    private readonly onZoom: (zoom: number) => void,
  ) {
    Object.assign(canvas, { width: SIDE, height: SIDE });
    this.#listen();
    this.#panBy(0, 0);
  }

  /** Where the board's outline lies on the canvas. */
  get #window(): Box {
    const { board } = this;
    const cell = (SIDE - 2 * MARGIN) / Math.max(board.width, board.height);
    const [width, height] = [cell * board.width, cell * board.height];
    return [(SIDE - width) / 2, (SIDE - height) / 2, width, height];
  }

  outline(board: Size): void {
    this.board = board;
    this.#panBy(0, 0);
  }

  zoomTo(zoom: number): void {
    this.crop = { ...this.crop, zoom: clamp(zoom, 1, MOST_ZOOM) };
    this.#panBy(0, 0);
    this.onZoom(this.crop.zoom);
  }

  #zoomBy(factor: number): void {
    this.zoomTo(this.crop.zoom * factor);
  }

  #listen(): void {
    const { canvas } = this;
    canvas.addEventListener("pointerdown", (event) => {
      canvas.setPointerCapture(event.pointerId);
      this.#fingers.set(event.pointerId, { x: event.clientX, y: event.clientY });
    });
    // Otherwise Chrome takes a quick drag for a fling, and swallows the next tap to stop it.
    canvas.addEventListener("touchstart", (event) => event.preventDefault(), { passive: false });
    canvas.addEventListener("pointermove", (event) => this.#follow(event));
    canvas.addEventListener("lostpointercapture", (event) => this.#fingers.delete(event.pointerId));
    canvas.addEventListener("wheel", (event) => {
      event.preventDefault();
      this.#zoomBy(Math.exp(-event.deltaY * ZOOM_PER_WHEEL_PIXEL));
    });
    canvas.addEventListener("keydown", (event) => {
      if (!event.key.startsWith("Arrow")) return;
      const { x, y } = offsets[event.key.slice("Arrow".length).toLowerCase() as Direction];
      event.preventDefault();
      this.#panBy(x * KEY_STEP, y * KEY_STEP);
    });
  }

  #follow(event: PointerEvent): void {
    if (!this.#fingers.has(event.pointerId)) return;
    const before = spreadOf([...this.#fingers.values()]);
    this.#fingers.set(event.pointerId, { x: event.clientX, y: event.clientY });
    const after = spreadOf([...this.#fingers.values()]);
    if (before.width > 0) this.#zoomBy(after.width / before.width);
    const scale = SIDE / this.canvas.clientWidth;
    this.#panBy(
      (after.centre.x - before.centre.x) * scale,
      (after.centre.y - before.centre.y) * scale,
    );
  }

  /** Moves the photo by so many canvas pixels, as far as its edges allow. */
  #panBy(right: number, down: number): void {
    const { image, board, crop } = this;
    const scale = this.#window[2] / cropBox(image, board, crop)[2];
    const x = crop.x - right / scale / image.width;
    const y = crop.y - down / scale / image.height;
    const [left, top, width, height] = cropBox(image, board, { ...crop, x, y });
    this.crop = {
      ...crop,
      x: (left + width / 2) / image.width,
      y: (top + height / 2) / image.height,
    };
    this.#draw(this.#window[0] - left * scale, this.#window[1] - top * scale, scale);
  }

  #draw(photoLeft: number, photoTop: number, scale: number): void {
    const { image, board } = this;
    const [left, top, width, height] = this.#window;
    const pen = penFor(this.canvas);
    pen.clearRect(0, 0, SIDE, SIDE);
    pen.drawImage(image, photoLeft, photoTop, image.width * scale, image.height * scale);
    pen.fillStyle = "#0d0f14a6";
    pen.beginPath();
    pen.rect(0, 0, SIDE, SIDE);
    pen.rect(...this.#window);
    pen.fill("evenodd");
    const cell = width / board.width;
    const seams = new Path2D();
    for (let x = 0; x <= board.width; x++) seams.rect(left + x * cell, top, 0, height);
    for (let y = 0; y <= board.height; y++) seams.rect(left, top + y * cell, width, 0);
    strokePath(pen, "#0006", 6, seams);
    strokePath(pen, "#fff", 2.5, seams);
  }
}
