// What a game paints with. It speaks of the engine's cells, and hides turn, zoom and
// pixel ratio. Every painter draws a cell as a box of 100 by 100.
import { isDark } from "../ui/theme";
import { type Area, forEachCell } from "./area";
import type { Camera } from "./camera";
import { DisplayList } from "./display-list";
import { isSameCell } from "./geometry";
import { Placement } from "./placement";
import { CELL, type Painter, type Pen } from "./shapes";
import { type StampKey, Stamps } from "./stamps";
import { TileLayer, type Tiles } from "./tile-layer";

export class Frame {
  /** When this frame will be on the screen. */
  now = 0;
  isDark = false;
  readonly #list = new DisplayList();
  #at: Placement;
  #stamps = new Stamps(1);
  #tiles = new TileLayer(1);
  #isPanning = false;
  #look: string | undefined;

  constructor(
    private readonly pen: Pen,
    readonly camera: Camera,
  ) {
    this.#at = new Placement(camera, pen.canvas);
  }

  begin(now: number): void {
    const [before, at] = [this.#at, new Placement(this.camera, this.pen.canvas)];
    this.now = now;
    this.#at = at;
    if (at.unit !== before.unit || at.isTurned !== before.isTurned) this.forget();
    const isAfresh = this.#stamps.isClosed;
    this.#isPanning = !isAfresh && !isSameCell(at.origin, before.origin);
    if (isAfresh || this.#isPanning) this.#list.damageAll();
    if (!isAfresh) return;
    this.#stamps = new Stamps(at.unit);
    if (this.#tiles.stamps.isClosed) this.#tiles = new TileLayer(at.unit);
    this.isDark = isDark();
  }

  end(): void {
    this.#list.paint(this.pen, this.#at.canvas);
  }

  /** The next frame is painted from nothing, in the theme of that time. */
  forget(): void {
    this.#stamps.close();
    this.#tiles.close();
  }

  /** The same, but the pictures of the tiles are kept for the next deal. */
  forgetDeal(): void {
    if (this.#look === undefined) this.#stamps.close();
    this.#list.damageAll();
  }

  /** For stamps that are slow to paint: they are kept from deal to deal, while this is the same. */
  keepStampsOf(look: string): void {
    if (look === this.#look) return;
    this.#look = look;
    this.#stamps.close();
    this.#stamps = new Stamps(this.#at.unit);
  }

  /** Calls back for each cell on the screen, in the engine's columns and rows. */
  forEachVisibleCell(visit: (x: number, y: number) => void): void {
    forEachCell(this.#at.cellsIn(this.#at.canvas), visit);
  }

  /** Covers the board with one stamp a cell. A frame has at most one such layer. */
  tiles<Key extends StampKey>(tiles: Tiles<Key>): void {
    this.#tiles.addTo(this.#list, this.#at, tiles, this.#isPanning);
  }

  /** Copies a picture that is painted once for each key. The cell may be fractional. */
  stamp(key: string, x: number, y: number, paint: Painter): void {
    const area = this.#at.areaOf(x, y);
    const copy = (pen: Pen) => pen.drawImage(this.#stamps.get(key, paint), area.left, area.top);
    this.#list.add({ area, key: `${key} ${area.left} ${area.top}`, paint: copy });
  }

  /** Paints upright in one cell, in every frame. It may spill `reach` cells over each edge. */
  inCell(x: number, y: number, paint: Painter, reach = 0): void {
    const area = this.#at.areaOf(x, y, reach);
    this.#list.add({ area, paint: (pen) => this.#paintFrom(pen, x, y, paint) });
  }

  /**
   * Paints across the board, turned with it: cell (x, y) starts at (100x, 100y). It must look
   * the same while its key does, except where `touch` says. It is told which cells will show.
   */
  inBoard(key: string, paint: (pen: Pen, cells: Area) => void): void {
    const paintBoard = (pen: Pen, damaged: Area) =>
      this.#paintFrom(pen, 0, 0, () => {
        if (this.#at.isTurned) pen.transform(0, 1, -1, 0, CELL, 0);
        paint(pen, this.#at.cellsIn(damaged));
      });
    this.#list.add({ area: this.#at.canvas, key, paint: paintBoard });
  }

  /** Has a cell, and `reach` cells round it, painted afresh. */
  touch(x: number, y: number, reach = 0): void {
    this.#list.damage(this.#at.areaOf(x, y, reach));
  }

  #paintFrom(pen: Pen, x: number, y: number, paint: Painter): void {
    const { left, top } = this.#at.areaOf(x, y);
    const scale = this.#at.unit / CELL;
    pen.save();
    pen.setTransform(scale, 0, 0, scale, left, top);
    paint(pen);
    pen.restore();
  }
}
