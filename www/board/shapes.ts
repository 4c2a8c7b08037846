// Shapes that several games draw, in a cell of 100 by 100.

export type Pen = CanvasRenderingContext2D | OffscreenCanvasRenderingContext2D;
export type Painter = (pen: Pen) => void;

export const CELL = 100;
export const FONT = "Inter, system-ui, sans-serif";

export type Box = readonly [x: number, y: number, width: number, height: number];

export function penFor(canvas: { getContext(kind: "2d"): Pen | null }): Pen {
  const pen = canvas.getContext("2d");
  if (!pen) throw new Error("the browser refused a canvas");
  return pen;
}

export function fillRounded(pen: Pen, colour: string, box: Box, radius: number | number[]): void {
  pen.fillStyle = colour;
  pen.beginPath();
  pen.roundRect(...box, radius);
  pen.fill();
}

export function fillCircle(pen: Pen, colour: string, x: number, y: number, radius: number): void {
  pen.fillStyle = colour;
  pen.beginPath();
  pen.arc(x, y, radius, 0, 2 * Math.PI);
  pen.fill();
}

/** Fills SVG path data. */
export function fillPath(pen: Pen, colour: string, path: string): void {
  pen.fillStyle = colour;
  pen.fill(new Path2D(path));
}

/** Strokes SVG path data, with round ends and corners. */
export function strokePath(pen: Pen, colour: string, width: number, path: string | Path2D): void {
  pen.strokeStyle = colour;
  pen.lineWidth = width;
  pen.lineCap = "round";
  pen.lineJoin = "round";
  pen.stroke(new Path2D(path));
}

/** A rounded tile that stands on a darker lip. */
export function raisedTile(pen: Pen, face: string, lip: string, inset = 4): void {
  const side = 100 - 2 * inset;
  fillRounded(pen, lip, [inset, inset, side, side], 18);
  fillRounded(pen, face, [inset, inset, side, side - 9], 18);
}

export function checkMark(pen: Pen, colour: string): void {
  strokePath(pen, colour, 9, "M31 47l13 13 25-28");
}

/** Bold text, centred on a point. */
export function label(pen: Pen, text: string, colour: string, size: number, x = 50, y = 50): void {
  pen.font = `700 ${size}px ${FONT}`;
  pen.fillStyle = colour;
  pen.textAlign = "center";
  // Browsers disagree on the "middle" baseline; digits are about 0.72 of the size tall.
  pen.fillText(text, x, y + size * 0.36);
}
