// Everything on a game's screen but the board and the card: header, counters and toolbar.
import { canGoBack } from "../links/navigation";
import { t } from "../text";
import { button, element, fill, icon, setAttributes, setText } from "../ui/dom";
import { icons } from "../ui/icons";
import type { Counter, Tool } from "./contract";
import { Toolbar } from "./toolbar";

export interface HeaderActions {
  back(): void;
  openModes(): void;
  openMenu(): void;
}

export class ScreenControls {
  readonly toolbar = new Toolbar("toolbar");
  /** On a large screen, the menu's items stand open beside the board. */
  readonly sideMenu = new Toolbar("side-menu");
  /** Stands in for the toolbar's Menu while a panel covers that. */
  readonly panelMenu: HTMLElement;
  readonly #figures = element("div", { class: "counters" });
  readonly #pause = button(
    { class: "round", hidden: true },
    () => this.#runPause(),
    icon(icons.pause),
  );
  readonly #progress = element("progress", {
    class: "wait",
    hidden: true,
    "aria-label": t.play.thinking,
  });
  readonly counters = element(
    "div",
    { class: "readout" },
    this.#figures,
    this.#pause,
    this.#progress,
  );
  #bar: HTMLElement | undefined;
  #pauseTool: Tool | undefined;
  readonly header: HTMLElement;
  readonly #subtitle = element("span");

  constructor(title: string, actions: HeaderActions) {
    const modes = button({ class: "modes" }, actions.openModes, this.#subtitle, icon(icons.down));
    this.header = element(
      "header",
      { class: "bar" },
      button(
        { class: "round", "aria-label": t.back, inert: !canGoBack() },
        actions.back,
        icon(icons.back),
      ),
      element("div", { class: "titles" }, element("h1", { tabindex: -1 }, title), modes),
    );
    const menu = { class: "round", "aria-label": t.play.menu };
    this.panelMenu = element(
      "div",
      { class: "panel-menu" },
      button(menu, actions.openMenu, icon(icons.more)),
    );
  }

  showSubtitle(text: string, hasModes: boolean): void {
    this.#subtitle.parentElement?.toggleAttribute("disabled", !hasModes);
    setText(this.#subtitle, text);
  }

  showPause(tool: Tool | undefined): void {
    this.#pauseTool = tool;
    setAttributes(this.#pause, {
      hidden: !tool,
      "aria-label": tool?.label,
      "aria-pressed": tool?.isOn?.toString(),
      "aria-disabled": tool?.isDisabled ? "true" : undefined,
    });
  }

  showBar(bar: HTMLElement | undefined): void {
    if (bar === this.#bar) return;
    this.#bar?.remove();
    if (bar) this.counters.append(bar);
    this.#bar = bar;
  }

  showProgress(fraction: number | undefined): void {
    setAttributes(this.#progress, { hidden: fraction === undefined, value: fraction });
  }

  #runPause(): void {
    if (!this.#pauseTool?.isDisabled) this.#pauseTool?.run(false);
  }

  showCounters(counters: readonly Counter[]): void {
    if (counters.length !== this.#figures.children.length) {
      const blank = () => element("p", {}, element("b"), " ", element("span"));
      fill(this.#figures, ...counters.map(blank));
    }
    for (const [place, { value, label }] of counters.entries()) {
      const { firstChild, lastChild } = this.#figures.children[place] ?? {};
      if (firstChild) setText(firstChild, String(value));
      if (lastChild) setText(lastChild, label);
    }
  }
}
