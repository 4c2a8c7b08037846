// The layer that covers a board with one stamp a cell. It lasts as long as its stamps do.
import { pause } from "../ui/later";
import { type Area, forEachCell, sizeOf } from "./area";
import { Carpet, type StampAt } from "./carpet";
import type { DisplayList } from "./display-list";
import type { Placement } from "./placement";
import type { Pen } from "./shapes";
import type { KeyPainter, StampKey, Stamps } from "./stamps";

/** The work ahead waits this long, in case the size changes again. */
const REST_MS = 150;

export interface Tiles<Key extends StampKey> {
  /** Cells with one key have one picture. */
  keyAt(x: number, y: number): Key;
  readonly paint: KeyPainter<Key>;
  /** Pictures that moves will soon call for. */
  readonly likelyKeys?: readonly Key[];
}

export class TileLayer {
  /** The key of each visible cell, as last painted. */
  readonly #keys: StampKey[] = [];
  #carpet: Carpet | undefined;

  constructor(private readonly stamps: Stamps) {}

  addTo<Key extends StampKey>(
    list: DisplayList,
    at: Placement,
    tiles: Tiles<Key>,
    isPanning: boolean,
  ) {
    const { origin, unit, canvas, isTurned, size } = at;
    const stampAt: StampAt = (column, row) => {
      const key = isTurned ? tiles.keyAt(row, size.width - 1 - column) : tiles.keyAt(column, row);
      return this.stamps.get(key, tiles.paint);
    };
    if (this.#keys.length === 0) this.#workAhead(at, tiles, stampAt);

    let place = 0;
    forEachCell(at.cellsIn(canvas), (x, y) => {
      const key = tiles.keyAt(x, y);
      if (key !== this.#keys[place] && !isPanning) list.damage(at.areaOf(x, y));
      this.#keys[place++] = key;
    });
    const paint = (pen: Pen, damaged: Area) => {
      const cells = at.shownCellsIn(damaged);
      if (isPanning) return this.#carpetFor(at).paint(pen, at, cells, stampAt);
      forEachCell(cells, (x, y) =>
        pen.drawImage(stampAt(x, y), origin.x + x * unit, origin.y + y * unit),
      );
    };
    list.add({ area: canvas, key: "tiles", paint });
  }

  #carpetFor(at: Placement): Carpet {
    this.#carpet ??= new Carpet(at);
    return this.#carpet;
  }

  /** Makes what the first moves and the first pan will need, a little in each task. */
  async #workAhead<Key extends StampKey>(at: Placement, tiles: Tiles<Key>, stampAt: StampAt) {
    const jobs = (tiles.likelyKeys ?? []).map(
      (key) => (): unknown => this.stamps.get(key, tiles.paint),
    );
    const cells = at.shownCellsIn(at.canvas);
    const canPan = sizeOf(cells) < at.size.width * at.size.height;
    for (let top = cells.top; canPan && top < cells.bottom; top++) {
      jobs.push(() => this.#carpetFor(at).prepare({ ...cells, top, bottom: top + 1 }, stampAt));
    }
    await pause(REST_MS);
    for (const job of jobs) {
      if (this.stamps.isClosed) return;
      job();
      await pause();
    }
  }
}
