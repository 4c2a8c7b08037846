// Everything on a game's screen but the board and the card: header, counters and toolbar.
import { t } from "../text";
import { button, element, fill, icon, setText } from "../ui/dom";
import { icons } from "../ui/icons";
import type { Counter } from "./contract";
import { Toolbar } from "./toolbar";

export interface HeaderActions {
  back(): void;
  openModes(): void;
  openMenu(): void;
}

export class ScreenControls {
  readonly toolbar = new Toolbar();
  readonly counters = element("div", { class: "counters" });
  readonly header: HTMLElement;
  readonly #subtitle = element("span");

  constructor(title: string, actions: HeaderActions) {
    const modes = button({ class: "modes" }, actions.openModes, this.#subtitle, icon(icons.down));
    this.header = element(
      "header",
      { class: "bar" },
      button({ class: "round", "aria-label": t.back }, actions.back, icon(icons.back)),
      element("div", { class: "titles" }, element("h1", { tabindex: -1 }, title), modes),
      button({ class: "round", "aria-label": t.play.menu }, actions.openMenu, icon(icons.more)),
    );
  }

  showSubtitle(text: string): void {
    setText(this.#subtitle, text);
  }

  showCounters(counters: readonly Counter[]): void {
    if (counters.length !== this.counters.children.length) {
      const blank = () => element("p", {}, element("b"), " ", element("span"));
      fill(this.counters, ...counters.map(blank));
    }
    for (const [place, { value, label }] of counters.entries()) {
      const { firstChild, lastChild } = this.counters.children[place] ?? {};
      if (firstChild) setText(firstChild, String(value));
      if (lastChild) setText(lastChild, label);
    }
  }
}
