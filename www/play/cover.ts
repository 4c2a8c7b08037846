// What stands in the board's place while a race against the clock is paused.

import { t } from "../text";
import { button, element, icon } from "../ui/dom";
import { isAwake } from "../ui/embedding";
import { icons } from "../ui/icons";

export class Cover {
  readonly root: HTMLElement;
  readonly #button: HTMLElement;
  #resume: (() => void) | undefined;

  constructor() {
    const resume = () => this.#resume?.();
    this.#button = button({ class: "button primary" }, resume, icon(icons.play), t.play.resume);
    const title = element("h2", {}, t.play.paused);
    this.root = element("div", { class: "cover", hidden: true }, title, this.#button);
  }

  /** With no way to resume, it lasts only while a sheet is open. */
  show(cover: { resume?(): void } | undefined): void {
    const hadFocus = document.activeElement === this.#button;
    const isNewlyPaused = cover?.resume && !this.#resume;
    this.#resume = cover?.resume;
    this.root.hidden = !cover;
    this.#button.hidden = !cover?.resume;
    if (isNewlyPaused && isAwake()) this.#button.focus();
    else if (hadFocus && !cover) document.querySelector("h1")?.focus();
  }
}
