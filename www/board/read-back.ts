import { newCanvas, releaseCanvas } from "../ui/canvas";
import { penFor } from "./shapes";

const SIDE = 16;
/** Some browsers nudge a few pixels by a step or two, which no eye sees. */
const TOLERANCE = 4;

/** A browser that resists fingerprinting gives noise in place of a canvas's pixels. */
export function canReadCanvas(): boolean {
  const canvas = newCanvas(SIDE, SIDE);
  const pen = penFor(canvas);
  const colour = [40, 120, 200, 255];
  pen.fillStyle = `rgb(${colour.slice(0, 3)})`;
  pen.fillRect(0, 0, SIDE, SIDE);
  const { data } = pen.getImageData(0, 0, SIDE, SIDE);
  releaseCanvas(canvas);
  return data.every((level, place) => Math.abs(level - (colour[place % 4] ?? 0)) <= TOLERANCE);
}
