// A result as a picture to send. It shows the game's emblem and never the board.
import type { GameResult } from "#full";
import { canReadCanvas } from "../../board/read-back";
import { penFor } from "../../board/shapes";
import { artOf, titleOf } from "../../catalog";
import { t } from "../../text";
import { element } from "../../ui/dom";
import { pictureFile } from "../../ui/export";
import { describedIn, formatAmount, formatMeasure, headlineOf } from "../measures";
import type { GameScreen } from "../screen";
import { STAR } from "./stars";

const SIZE = { width: 1200, height: 630 };
const TEXT_LEFT = 540;
const TEXT_WIDTH = 600;

/** There is none where reading a canvas gives noise. */
export async function resultPicture({ name, module }: GameScreen, result: GameResult) {
  if (!canReadCanvas()) return undefined;
  const measure = headlineOf(describedIn(module, result.mode), result.measures);
  const format = measure === "timeMs" ? formatMeasure : formatAmount;
  const score = format(measure, result.measures[measure] ?? 0);
  const description = `${titleOf(name)}, ${score}, ${t.result.stars(result.stars)}`;
  const canvas = element("canvas", {
    ...SIZE,
    class: "preview",
    role: "img",
    "aria-label": description,
  });
  const pen = penFor(canvas);
  pen.fillStyle = "#f7f3ea";
  pen.fillRect(0, 0, SIZE.width, SIZE.height);
  const art = element("img", { src: artOf(name) });
  await art.decode().then(
    () => pen.drawImage(art, 70, 115, 400, 400),
    () => {},
  );
  const write = (text: string, y: number, font: string, colour: string) => {
    pen.font = `${font} Inter, system-ui, sans-serif`;
    pen.fillStyle = colour;
    pen.fillText(text, TEXT_LEFT, y, TEXT_WIDTH);
  };
  const helped = result.isAssisted ? ` · ${t.result.withHelp}` : "";
  write(titleOf(name), 150, "700 56px", "#22252e");
  write(module.modeName(result.mode) + helped, 205, "500 34px", "#5d616e");
  write(score, 345, "800 120px", "#22252e");
  write(t.appName, 540, "700 38px", "#5d616e");
  for (const place of [0, 1, 2]) {
    pen.setTransform(3.6, 0, 0, 3.6, TEXT_LEFT + place * 92, 380);
    pen.fillStyle = place < result.stars ? "#f0ac1c" : "#e2dccb";
    pen.fill(new Path2D(STAR));
  }
  const file = await pictureFile(canvas);
  return file && { canvas, file };
}
