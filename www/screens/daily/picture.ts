// A day's results as a picture to send. It shows each game's emblem and never a board.
import { canReadCanvas } from "../../board/read-back";
import { type Pen, penFor } from "../../board/shapes";
import { artOf, type GameName, titleOf } from "../../catalog";
import { STAR } from "../../play/result/dom-stars";
import { element } from "../../ui/dom";
import { pictureFile } from "../../ui/export";

export interface DaySummary {
  readonly heading: string;
  readonly results: readonly { name: GameName; score: string; stars: number; remarks: string }[];
  readonly streak: string;
}

const SIZE = { width: 1200, height: 630 };
const TILE = { left: 45, top: 115, width: 262, height: 420, gap: 20 };
const [INK, MUTED] = ["#22252e", "#5d616e"];

/** There is none where reading a canvas gives noise. */
export async function dayPicture({ heading, results, streak }: DaySummary, description: string) {
  if (!canReadCanvas()) return undefined;
  const canvas = element("canvas", { ...SIZE, role: "img", "aria-label": description });
  const pen = penFor(canvas);
  const write = (
    text: string,
    x: number,
    y: number,
    font: string,
    colour: string,
    room: number,
  ) => {
    pen.font = `${font} Inter, system-ui, sans-serif`;
    pen.fillStyle = colour;
    pen.fillText(text, x, y, room);
  };
  pen.textAlign = "center";
  pen.fillStyle = "#f7f3ea";
  pen.fillRect(0, 0, SIZE.width, SIZE.height);
  write(heading, SIZE.width / 2, 78, "800 46px", INK, SIZE.width - 80);
  write(streak, SIZE.width / 2, 595, "700 36px", MUTED, SIZE.width - 80);

  for (const [place, { name, score, stars, remarks }] of results.entries()) {
    const left = TILE.left + place * (TILE.width + TILE.gap);
    const [middle, room] = [left + TILE.width / 2, TILE.width - 24];
    pen.fillStyle = "#fffdf8";
    pen.beginPath();
    pen.roundRect(left, TILE.top, TILE.width, TILE.height, 30);
    pen.fill();
    const art = element("img", { src: artOf(name) });
    await art.decode().then(
      () => pen.drawImage(art, middle - 80, 140, 160, 160),
      () => {},
    );
    write(titleOf(name), middle, 345, "700 30px", MUTED, room);
    write(score, middle, 408, "800 48px", INK, room);
    write(remarks, middle, 513, "500 22px", MUTED, room);
    if (stars > 0) drawStars(pen, stars, middle, 426);
  }
  const file = await pictureFile(canvas);
  return file && { canvas, file };
}

function drawStars(pen: Pen, count: number, middle: number, top: number): void {
  for (const place of [0, 1, 2]) {
    pen.setTransform(2.2, 0, 0, 2.2, middle - 82 + place * 56, top);
    pen.fillStyle = place < count ? "#f0ac1c" : "#e2dccb";
    pen.fill(new Path2D(STAR));
  }
  pen.resetTransform();
}
