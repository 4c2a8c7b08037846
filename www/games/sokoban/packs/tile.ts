// One level in the browser: its picture, its title, and whether it is solved.
import type { BoardBest } from "../../../storage/boards";
import { button, element, icon } from "../../../ui/dom";
import { icons } from "../../../ui/icons";
import { inFrame } from "../../../ui/later";
import { themeEvents } from "../../../ui/theme";
import { t } from "../text";
import { paintThumbnail, type Still, stillOf } from "../thumbnail";

const PICTURE_PX = Math.min(screen.width, screen.height) >= 700 ? 176 : 96;
/** Painting gets this much of each frame, so that a fast scroll stays smooth. */
const PAINTING_MS = 8;

const boards = new WeakMap<HTMLCanvasElement, () => Still>();
const unpainted = new Set<HTMLCanvasElement>();

export interface TileContent {
  readonly title: string;
  /** The author, or the par. */
  readonly detail: string;
  readonly board: string;
  readonly chapter?: number;
  /** For a solved level, in place of the detail. */
  readonly stars?: HTMLElement | undefined;
  readonly best: BoardBest | undefined;
  readonly isCurrent: boolean;
}

export function levelTile(content: TileContent, onPress: () => void): HTMLButtonElement {
  const { title, detail, board, chapter, stars, best, isCurrent } = content;
  const { moves = 0, pushes = 0 } = best?.ranks ?? {};
  const solved = best && `${t.packs.solved}, ${t.sokoban.tally(moves, pushes)}`;

  return button(
    { class: "tile", title, "aria-current": isCurrent && "true" },
    onPress,
    picture(board, chapter),
    element("b", {}, title),
    element("small", { class: "muted" }, stars ?? detail),
    best && !stars && icon(icons.check),
    solved && element("span", { class: "unseen" }, solved),
  );
}

/** Of an XSB board. */
export function picture(board: string, chapter?: number): HTMLCanvasElement {
  return pictureOf(() => stillOf(board, chapter));
}

/** The board is read only when its turn comes to be painted. */
export function pictureOf(board: () => Still): HTMLCanvasElement {
  const side = Math.round(PICTURE_PX * Math.min(2, devicePixelRatio));
  const canvas = element("canvas", { width: side, height: side, "aria-hidden": "true" });
  boards.set(canvas, board);
  paintSoon(canvas);
  return canvas;
}

function paintSoon(canvas: HTMLCanvasElement): void {
  unpainted.add(canvas);
  inFrame(paintSome);
}

function paintSome(): void {
  const deadline = performance.now() + PAINTING_MS;
  for (const canvas of unpainted) {
    if (performance.now() > deadline) break;
    unpainted.delete(canvas);
    const board = boards.get(canvas);
    if (board && canvas.isConnected) paintThumbnail(canvas, board());
  }
  if (unpainted.size > 0) inFrame(paintSome);
}

themeEvents.addEventListener("change", () => {
  for (const canvas of document.querySelectorAll("canvas")) paintSoon(canvas);
});
