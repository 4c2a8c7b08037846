// Finding the way on a zoomed board: a map, a button that fits it, and a pointer to work unseen.
import { forEachCell, squareAt } from "../../board/area";
import type { Viewpoint } from "../../board/camera";
import { clamp, distance, type Point } from "../../board/geometry";
import type { BoardHost } from "../../play/contract";
import { button, element, fill, icon, setAttributes } from "../../ui/dom";
import { isDark } from "../../ui/theme";
import type { MinesBoard } from "./board";
import { symbolAt } from "./cells";
import { t } from "./text";
import { isOpen, paletteFor } from "./tiles";
import "./navigator.css";

const FIT_ICON = "M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5";
const ZOOM_ICON = "M10.5 4a6.5 6.5 0 1 0 0 13a6.5 6.5 0 1 0 0-13M15.5 15.5L20 20M8 10.5h5M10.5 8v5";
const ARROW_ICON = "M5 12h14M13 6l6 6-6 6";
const MAP_PX = 64;
const FLAG_COLOUR = "#ffd75e";

export class Navigator {
  readonly #cells = element("canvas");
  readonly #window = element("i");
  /** The grid of cells serves the keyboard and a screen reader in its place. */
  readonly #map = element("div", { class: "minimap", "aria-hidden": "true" });
  readonly #fit = button({ class: "round fit" }, () => this.#toggleFit());
  readonly #pointer = button(
    { class: "round work-pointer" },
    () => this.#goToWork(),
    icon(ARROW_ICON),
  );
  #drawn = "";
  /** Hidden cells beside a number, or else any that are hidden. */
  #work: Point[] = [];
  #nearestWork: Point | undefined;
  #beforeFit: Viewpoint | undefined;
  #wasZoomed: boolean | undefined;

  constructor(
    root: HTMLElement,
    private readonly host: BoardHost,
    private readonly board: MinesBoard,
  ) {
    this.#pointer.setAttribute("aria-label", t.mines.workElsewhere);
    this.#map.append(this.#cells, this.#window);
    for (const name of ["pointerdown", "pointermove"] as const) {
      this.#map.addEventListener(name, (event) => event.buttons && this.#lookAtMap(event));
    }
    fill(root, this.#fit, this.#pointer, this.#map);
  }

  update(): void {
    const { camera } = this.host;
    const { isZoomed } = camera;
    this.#map.hidden = !isZoomed;
    this.#fit.hidden = !isZoomed && !this.#beforeFit;
    if (isZoomed !== this.#wasZoomed) {
      fill(this.#fit, icon(isZoomed ? FIT_ICON : ZOOM_ICON));
      setAttributes(this.#fit, { "aria-label": isZoomed ? t.mines.fit : t.mines.zoomBack });
    }
    this.#wasZoomed = isZoomed;
    if (isZoomed) this.#showMap();
    this.#showPointer(isZoomed ? this.#work : []);
  }

  #toggleFit(): void {
    const { camera } = this.host;
    const wanted = camera.isZoomed ? { ...camera.present, cellPx: 0 } : this.#beforeFit;
    this.#beforeFit = camera.isZoomed ? camera.present : undefined;
    if (wanted) this.host.lookAt(wanted);
  }

  #goToWork(): void {
    const { present } = this.host.camera;
    if (this.#nearestWork) this.host.lookAt({ ...present, centre: this.#nearestWork });
  }

  #lookAtMap({ clientX, clientY }: PointerEvent): void {
    const { camera } = this.host;
    const box = this.#cells.getBoundingClientRect();
    const { width, height } = camera.shownSize;
    const x = clamp(((clientX - box.x) / box.width) * width, 0, width - 1);
    const y = clamp(((clientY - box.y) / box.height) * height, 0, height - 1);
    this.host.lookAt({ ...camera.present, centre: camera.engineCell({ x, y }) });
  }

  #showMap(): void {
    const { camera } = this.host;
    const state = `${camera.isTurned} ${isDark()} ${this.board.view.cells}`;
    if (state !== this.#drawn) {
      this.#drawn = state;
      this.#drawCells();
      this.#work = workOn(this.board);
    }
    const { width, height } = camera.shownSize;
    const { left, top, right, bottom } = camera.inSight;
    const onMap = (cells: number) => `${((cells * MAP_PX) / Math.max(width, height)).toFixed(1)}px`;
    // A pan changes only the translation, which needs no layout.
    Object.assign(this.#window.style, {
      width: onMap(Math.min(width, right - left)),
      height: onMap(Math.min(height, bottom - top)),
      translate: `${onMap(Math.max(0, left))} ${onMap(Math.max(0, top))}`,
    });
  }

  #drawCells(): void {
    const { camera } = this.host;
    const { width, height } = camera.shownSize;
    const { face, ground } = paletteFor(isDark());
    Object.assign(this.#cells, { width, height });
    this.#cells.style.width = `${(MAP_PX * width) / Math.max(width, height)}px`;
    const pen = this.#cells.getContext("2d");
    if (!pen) return;
    forEachCell({ left: 0, top: 0, right: width, bottom: height }, (x, y) => {
      const symbol = symbolAt(this.board.view, camera.engineCell({ x, y }));
      pen.fillStyle = isOpen(symbol) ? ground : symbol === "F" ? FLAG_COLOUR : face;
      pen.fillRect(x, y, 1, 1);
    });
  }

  /** It shows only while no work is in sight, so it covers no cell that matters. */
  #showPointer(work: readonly Point[]): void {
    const { camera } = this.host;
    const { left, top, right, bottom } = camera.inSight;
    const isInSight = (cell: Point) => {
      const { x, y } = camera.shownCell(cell);
      return x + 0.5 > left && x + 0.5 < right && y + 0.5 > top && y + 0.5 < bottom;
    };
    const { centre } = camera.present;
    const nearer = (one: Point, other: Point) =>
      distance(one, centre) <= distance(other, centre) ? one : other;
    this.#nearestWork = work.length === 0 || work.some(isInSight) ? undefined : work.reduce(nearer);
    this.#pointer.hidden = !this.#nearestWork;
    if (!this.#nearestWork) return;
    const { x, y } = camera.shownCell(this.#nearestWork);
    const [across, down] = [x + 0.5 - (left + right) / 2, y + 0.5 - (top + bottom) / 2];
    this.#pointer.style.setProperty("--angle", `${Math.atan2(down, across).toFixed(1)}rad`);
  }
}

function workOn({ view }: MinesBoard): Point[] {
  const [hidden, besideNumbers]: [Point[], Point[]] = [[], []];
  forEachCell({ left: 0, top: 0, right: view.width, bottom: view.height }, (column, row) => {
    const cell = { x: column, y: row };
    if (symbolAt(view, cell) !== "H") return;
    let isBeside = false;
    forEachCell(squareAt(column - 1, row - 1, 3), (x, y) => {
      isBeside ||= x >= 0 && x < view.width && /\d/.test(symbolAt(view, { x, y }));
    });
    (isBeside ? besideNumbers : hidden).push(cell);
  });
  return besideNumbers.length > 0 ? besideNumbers : hidden;
}
