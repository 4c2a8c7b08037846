// A small picture of any game: its own board, mounted on a canvas with nothing round it.
import type { Game } from "#full";
import { Camera } from "../board/camera";
import { Frame } from "../board/frame";
import { penFor } from "../board/shapes";
import { newCanvas } from "../ui/canvas";
import { inFrame } from "../ui/later";
import { watchReads } from "../ui/signals";
import type { GameBoard, GameModule } from "./contract";

const SIDE_PX = 110;
/** So far ahead that any animation is over. */
const AT_REST_MS = 60_000;

/** The game must last until the signal aborts. */
export function thumbnailOf(
  module: GameModule,
  game: Game,
  closed: AbortSignal,
): { canvas: HTMLCanvasElement; board: GameBoard } {
  const side = Math.round(SIDE_PX * devicePixelRatio);
  const canvas = newCanvas(side, side);
  canvas.setAttribute("aria-hidden", "true");
  const camera = new Camera();
  const frame = new Frame(penFor(canvas), camera);
  const paint = () => {
    if (closed.aborted) return;
    frame.begin(performance.now() + AT_REST_MS);
    // A picture may arrive late.
    closed.addEventListener(
      "abort",
      watchReads(() => board.paint(frame), redraw),
    );
    frame.end();
    frame.forget();
  };
  const redraw = () => inFrame(paint);
  const host = { camera, redraw, reveal() {}, pointOut() {}, follow() {}, lookAt() {} };
  const board = module.mountBoard(game, host, closed);
  const square = { width: SIDE_PX, height: SIDE_PX };
  camera.resize({ ...square, reserved: 0, covered: 0, window: square });
  camera.show({ size: board.layout.size });
  redraw();
  return { canvas, board };
}
