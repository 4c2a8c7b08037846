// A long list whose rows can be removed, with a way back. It shows a few rows at a time.
import { explain, t } from "../text";
import { button, element, icon } from "./dom";
import { icons } from "./icons";
import { toast } from "./toast";
import "./removable-list.css";

const ROWS_AT_ONCE = 20;

export interface RowContent {
  readonly picture?: Element;
  readonly title: string;
  readonly details: readonly string[];
  /** It stands after the words. */
  readonly badge?: Element;
  /** There is nothing to open. */
  readonly isInert?: boolean;
}

export interface ListOptions<Item> {
  readonly items: readonly Item[];
  readonly emptyText: string;
  readonly removedText: string;
  /** An item with no content is left out. */
  describe(item: Item): RowContent | undefined;
  open?(item: Item): void;
  setRemoved(item: Item, isRemoved: boolean): void | Promise<void>;
}

export function removableList<Item>(options: ListOptions<Item>): HTMLElement {
  const { items } = options;
  if (items.length === 0) return element("p", { class: "muted" }, options.emptyText);
  const list = element("ul", { class: "rows", tabindex: -1 });
  let shownCount = 0;
  const showMore = () => {
    const next = items.slice(shownCount, shownCount + ROWS_AT_ONCE);
    const rows = next.flatMap((item) => rowOf(item, options) ?? []);
    list.append(...rows);
    if (shownCount > 0) rows[0]?.querySelector("button")?.focus();
    shownCount += next.length;
    more.hidden = shownCount === items.length;
  };
  const more = button({ class: "button" }, showMore, t.showMore);
  showMore();
  return element("div", { class: "stack" }, list, more);
}

/** A removed row keeps its place, with Undo in it, so a second tap cannot remove the next. */
function rowOf<Item>(item: Item, options: ListOptions<Item>): HTMLElement | undefined {
  const content = options.describe(item);
  if (!content) return undefined;
  const { picture, title, details, badge, isInert } = content;
  const lines = details.map((line) => element("small", { class: "muted" }, ` ${line}`));
  const words = element("span", {}, element("b", {}, title), ...lines);
  const main =
    options.open && !isInert
      ? button({ class: "row-main" }, () => options.open?.(item), picture, words, badge)
      : element("div", { class: "row-main" }, picture, words, badge);
  const setRemoved = async (isRemoved: boolean) => {
    try {
      await options.setRemoved(item, isRemoved);
      row.classList.toggle("removed", isRemoved);
      (isRemoved ? undo : remove).focus();
    } catch (error) {
      toast(explain(error));
    }
  };
  const label = `${t.remove}: ${title}, ${details.join(", ")}`;
  const remove = button(
    { class: "round", "aria-label": label },
    () => setRemoved(true),
    icon(icons.bin),
  );
  const undo = button({ class: "button" }, () => setRemoved(false), t.play.undo);
  const gone = element(
    "p",
    { class: "gone" },
    undo,
    element("span", { class: "muted" }, options.removedText),
  );
  const row = element("li", {}, main, remove, gone);
  return row;
}
