// The layer that covers a board with one stamp a cell. It holds for one size and theme.
import { pause } from "../ui/later";
import { type Area, forEachCell, placeIn, sizeOf } from "./area";
import type { DisplayList } from "./display-list";
import type { Placement } from "./placement";
import type { Pen } from "./shapes";
import { type KeyPainter, type StampKey, Stamps } from "./stamps";
import { type StampAt, TileCache } from "./tile-cache";

/** The work ahead waits this long, in case the size changes again. */
const REST_MS = 150;

export interface Tiles<Key extends StampKey> {
  /** Cells with one key have one picture, in every deal of the game. */
  keyAt(x: number, y: number): Key;
  readonly paint: KeyPainter<Key>;
  /** Pictures that moves will soon call for. */
  readonly likelyKeys?: readonly Key[];
}

export class TileLayer {
  readonly stamps: Stamps;
  /** The key of each visible cell, as last painted. */
  #painted: readonly StampKey[] = [];
  #cache: TileCache | undefined;

  constructor(unit: number) {
    this.stamps = new Stamps(unit);
  }

  addTo<Key extends StampKey>(
    list: DisplayList,
    at: Placement,
    tiles: Tiles<Key>,
    isPanning: boolean,
  ) {
    const { origin, unit, canvas, camera } = at;
    const visible = at.shownCellsIn(canvas);
    const keys: Key[] = [];
    forEachCell(visible, (column, row) => {
      const { x, y } = camera.engineCell({ x: column, y: row });
      const key = tiles.keyAt(x, y);
      if (!isPanning && key !== this.#painted[keys.length]) list.damage(at.areaOf(x, y));
      keys.push(key);
    });
    const stampAt: StampAt = (column, row) =>
      this.stamps.get(keys[placeIn(visible, column, row)] as Key, tiles.paint);
    if (this.#painted.length === 0) this.#workAhead(at, tiles, stampAt);
    this.#painted = keys;

    const paint = (pen: Pen, damaged: Area) => {
      const cells = at.shownCellsIn(damaged);
      if (isPanning) return this.#cacheFor(at).paint(pen, at, cells, stampAt);
      forEachCell(cells, (x, y) =>
        pen.drawImage(stampAt(x, y), origin.x + x * unit, origin.y + y * unit),
      );
    };
    list.add({ area: canvas, key: "tiles", paint });
  }

  close(): void {
    this.stamps.close();
    this.#cache?.release();
  }

  #cacheFor(at: Placement): TileCache {
    this.#cache ??= new TileCache(at);
    return this.#cache;
  }

  /** Makes what the first moves and the first pan will need, a little in each task. */
  async #workAhead<Key extends StampKey>(at: Placement, tiles: Tiles<Key>, stampAt: StampAt) {
    const jobs = (tiles.likelyKeys ?? []).map(
      (key) => (): unknown => this.stamps.get(key, tiles.paint),
    );
    const cells = at.shownCellsIn(at.canvas);
    const canPan = sizeOf(cells) < at.size.width * at.size.height;
    for (let top = cells.top; canPan && top < cells.bottom; top++) {
      jobs.push(() => this.#cacheFor(at).prepare({ ...cells, top, bottom: top + 1 }, stampAt));
    }
    await pause(REST_MS);
    for (const job of jobs) {
      if (this.stamps.isClosed) return;
      job();
      await pause();
    }
  }
}
