// Pictures of one cell, each painted once and then copied. They hold for one size and theme.
import { releaseCanvas } from "../ui/canvas";
import { CELL, type Pen, penFor } from "./shapes";

/** Tells a picture from every other of one game. */
export type StampKey = string | number;
export type KeyPainter<Key> = (pen: Pen, key: Key) => void;

export class Stamps {
  readonly #images = new Map<StampKey, ImageBitmap>();
  readonly #easel: OffscreenCanvas;
  isClosed = false;

  /** @param unit The width of a cell in device pixels. */
  constructor(private readonly unit: number) {
    this.#easel = new OffscreenCanvas(unit, unit);
  }

  get<Key extends StampKey>(key: Key, paint: KeyPainter<Key>): ImageBitmap {
    return this.#images.get(key) ?? this.#make(key, paint);
  }

  /** Frees the pictures now, where the browser might keep them for long. */
  close(): void {
    this.isClosed = true;
    for (const image of this.#images.values()) image.close();
    releaseCanvas(this.#easel);
  }

  #make<Key extends StampKey>(key: Key, paint: KeyPainter<Key>): ImageBitmap {
    const pen = penFor(this.#easel);
    pen.save();
    pen.scale(this.unit / CELL, this.unit / CELL);
    paint(pen, key);
    pen.restore();
    const image = this.#easel.transferToImageBitmap();
    this.#images.set(key, image);
    return image;
  }
}
