// A picture fitted to one board: its pixels, and whether its tiles can be told apart.

import type { Size } from "../../board/geometry";
import { canReadCanvas } from "../../board/read-back";
import { CELL, penFor } from "../../board/shapes";
import { releaseCanvas } from "../../ui/canvas";
import { element } from "../../ui/dom";
import { cropBox, type Picture } from "./pictures";

/** Tiles are compared at this many samples a side, which averages a camera's noise away. */
const SAMPLES = 8;
/** Two tiles look the same if no sample differs by this much in any colour, out of 255. */
const NOTICEABLE = 28;

let artworkCount = 0;

export class Artwork {
  /** Tells its tiles from another artwork's in the frame's cache. */
  readonly id = artworkCount++;
  #canvas: HTMLCanvasElement | undefined;
  #hasTwins: boolean | undefined;

  constructor(
    readonly picture: Picture,
    private readonly size: Size,
  ) {}

  get hasTwins(): boolean {
    this.#hasTwins ??= this.picture.image !== undefined && canReadCanvas() && this.#findTwins();
    return this.#hasTwins;
  }

  /** The whole picture, with each cell this many pixels wide. */
  pixels(unit: number): HTMLCanvasElement {
    if (this.#canvas?.width !== unit * this.size.width) this.forgetPixels();
    this.#canvas ??= this.#render(unit);
    return this.#canvas;
  }

  forgetPixels(): void {
    releaseCanvas(this.#canvas);
    this.#canvas = undefined;
  }

  #render(unit: number): HTMLCanvasElement {
    const { image, crop } = this.picture;
    const [width, height] = [unit * this.size.width, unit * this.size.height];
    const canvas = element("canvas", { width, height });
    const pen = penFor(canvas);
    if (image) {
      // Scaling the pen, not giving a source box, keeps a drawing sharp in every browser.
      const [left, top, shownWidth] = cropBox(image, this.size, crop);
      pen.imageSmoothingQuality = "high";
      const scale = width / shownWidth;
      pen.drawImage(image, -left * scale, -top * scale, image.width * scale, image.height * scale);
    } else {
      pen.scale(unit / CELL, unit / CELL);
      this.picture.paint?.(pen, this.size);
    }
    return canvas;
  }

  #findTwins(): boolean {
    const { width, height } = this.size;
    const pen = penFor(this.#render(SAMPLES));
    const tiles = Array.from({ length: width * height - 1 }, (_, home) => {
      const [x, y] = [home % width, Math.floor(home / width)];
      return pen.getImageData(x * SAMPLES, y * SAMPLES, SAMPLES, SAMPLES).data;
    });
    releaseCanvas(pen.canvas);
    const looksSame = (first: Uint8ClampedArray, second: Uint8ClampedArray) =>
      first.every((level, place) => Math.abs(level - (second[place] ?? 0)) < NOTICEABLE);
    return tiles.some((tile, home) => tiles.slice(0, home).some((other) => looksSame(tile, other)));
  }
}
