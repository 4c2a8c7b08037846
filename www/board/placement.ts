// Where the camera puts the board in one frame, in whole device pixels.
import { type Area, intersection, squareAt } from "./area";
import type { Camera } from "./camera";
import { clamp, type Point, type Size } from "./geometry";

export class Placement {
  /** The width of a cell. */
  readonly unit: number;
  /** The board's top left corner. */
  readonly origin: Point;
  readonly canvas: Area;
  readonly isTurned: boolean;
  /** In columns and rows as shown. */
  readonly size: Size;

  constructor(
    readonly camera: Camera,
    { width, height }: Size,
  ) {
    const ratio = devicePixelRatio;
    this.unit = Math.round(camera.cellPx * ratio);
    this.origin = {
      x: Math.round(camera.origin.x * ratio),
      y: Math.round(camera.origin.y * ratio),
    };
    this.canvas = { left: 0, top: 0, right: width, bottom: height };
    this.isTurned = camera.isTurned;
    this.size = camera.shownSize;
  }

  /** The pixels of one of the engine's cells, and of `reach` cells round it. */
  areaOf(x: number, y: number, reach = 0): Area {
    const shown = this.camera.shownCell({ x, y });
    const margin = Math.ceil(reach * this.unit);
    const left = Math.round(this.origin.x + shown.x * this.unit);
    const top = Math.round(this.origin.y + shown.y * this.unit);
    return squareAt(left - margin, top - margin, this.unit + 2 * margin);
  }

  /** The engine's cells that lie in some pixels of the canvas. */
  cellsIn(pixels: Area): Area {
    const shown = this.shownCellsIn(pixels);
    if (!this.isTurned) return shown;
    const { left, top, right, bottom } = shown;
    return {
      left: top,
      top: this.size.width - right,
      right: bottom,
      bottom: this.size.width - left,
    };
  }

  shownCellsIn(area: Area): Area {
    const { origin, unit, size } = this;
    const pixels = intersection(area, this.canvas);
    return {
      left: clamp(Math.floor((pixels.left - origin.x) / unit), 0, size.width),
      top: clamp(Math.floor((pixels.top - origin.y) / unit), 0, size.height),
      right: clamp(Math.ceil((pixels.right - origin.x) / unit), 0, size.width),
      bottom: clamp(Math.ceil((pixels.bottom - origin.y) / unit), 0, size.height),
    };
  }
}
