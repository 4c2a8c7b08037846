// A scrolling grid that holds only the tiles in view, so 10,000 cost no more than twenty.
import { releaseCanvasesIn } from "../../../ui/canvas";
import { element } from "../../../ui/dom";

/** In the font size of the list, which the style sheet raises on a large screen. */
const ROW_EM = 9;
const NARROWEST_TILE_EM = 6;
/** Rows kept ready beyond each edge. */
const MARGIN_ROWS = 1;

export class TileGrid<Entry> {
  readonly #list = element("ul");
  readonly element = element("div", { class: "tiles" }, this.#list);
  readonly #items = new Map<number, HTMLElement>();
  #columns = 0;
  /** The tile in the middle of the view, which stays there when the phone turns. */
  #middle: number | undefined;

  /** `cursor` is the tile that starts in view, and the only one that Tab stops at. */
  constructor(
    private readonly entries: readonly Entry[],
    private cursor: number,
    private readonly tileFor: (entry: Entry, index: number) => HTMLButtonElement,
  ) {
    const sizes = new ResizeObserver(() => {
      if (this.element.isConnected) this.#layOut();
      else sizes.disconnect();
    });
    sizes.observe(this.element);
    this.element.addEventListener("scroll", () => this.#fill());
    this.element.addEventListener("keydown", (event) => this.#onKey(event));
  }

  get #rowPx(): number {
    return ROW_EM * Number.parseFloat(getComputedStyle(this.#list).fontSize);
  }

  #layOut(): void {
    const widthEm = (this.#list.clientWidth / this.#rowPx) * ROW_EM;
    const columns = Math.max(1, Math.floor(widthEm / NARROWEST_TILE_EM));
    if (columns !== this.#columns) {
      this.#columns = columns;
      this.#list.style.height = `${Math.ceil(this.entries.length / columns) * ROW_EM}em`;
      for (const [index, item] of this.#items) this.#place(item, index);
      const middle = (Math.floor((this.#middle ?? this.cursor) / columns) + 0.5) * this.#rowPx;
      this.element.scrollTop = middle - this.element.clientHeight / 2;
    }
    this.#fill();
  }

  #fill(): void {
    const { scrollTop, clientHeight } = this.element;
    this.#middle = Math.floor((scrollTop + clientHeight / 2) / this.#rowPx) * this.#columns;
    const firstRow = Math.max(0, Math.floor(scrollTop / this.#rowPx) - MARGIN_ROWS);
    const endRow = Math.ceil((scrollTop + clientHeight) / this.#rowPx) + MARGIN_ROWS;
    const [first, end] = [
      firstRow * this.#columns,
      Math.min(this.entries.length, endRow * this.#columns),
    ];
    for (const [index, item] of this.#items) {
      if ((index >= first && index < end) || index === this.cursor) continue;
      item.remove();
      releaseCanvasesIn(item);
      this.#items.delete(index);
    }
    for (let index = first; index < end; index++) this.#tile(index);
    this.#tile(this.cursor);
  }

  /** Adds the tile if it is missing, in reading order for a screen reader. */
  #tile(index: number): HTMLButtonElement | undefined {
    const entry = this.entries[index];
    if (entry !== undefined && !this.#items.has(index)) {
      const tile = this.tileFor(entry, index);
      tile.tabIndex = index === this.cursor ? 0 : -1;
      tile.addEventListener("focus", () => this.#moveCursor(index, tile));
      const item = element(
        "li",
        { "aria-posinset": index + 1, "aria-setsize": this.entries.length },
        tile,
      );
      const following = Math.min(...[...this.#items.keys()].filter((other) => other > index));
      this.#place(item, index);
      this.#list.insertBefore(item, this.#items.get(following) ?? null);
      this.#items.set(index, item);
    }
    return this.#items.get(index)?.querySelector("button") ?? undefined;
  }

  #moveCursor(index: number, tile: HTMLButtonElement): void {
    this.#tile(this.cursor)?.setAttribute("tabindex", "-1");
    this.cursor = index;
    tile.tabIndex = 0;
  }

  #place({ style }: HTMLElement, index: number): void {
    style.top = `${Math.floor(index / this.#columns) * ROW_EM}em`;
    style.left = `${(100 * (index % this.#columns)) / this.#columns}%`;
    style.width = `${100 / this.#columns}%`;
    style.height = `${ROW_EM}em`;
  }

  #onKey(event: KeyboardEvent): void {
    const page = this.#columns * Math.ceil(this.element.clientHeight / this.#rowPx);
    const steps: Partial<Record<string, number>> = {
      ArrowLeft: -1,
      ArrowRight: 1,
      ArrowUp: -this.#columns,
      ArrowDown: this.#columns,
      PageUp: -page,
      PageDown: page,
      Home: -this.entries.length,
      End: this.entries.length,
    };
    const step = steps[event.key];
    if (step === undefined) return;
    event.preventDefault();
    const tile = this.#tile(Math.max(0, Math.min(this.entries.length - 1, this.cursor + step)));
    tile?.focus({ preventScroll: true });
    tile?.scrollIntoView({ block: "nearest" });
  }
}
