// The row of labelled buttons under the thumb. Buttons are updated in place, so that they
// keep the focus, and a finger that is holding one.
import { element, fill, icon, setAttributes, setText } from "../ui/dom";
import type { Tool } from "./contract";

const FIRST_REPEAT_MS = 400;
const REPEAT_MS = 90;

export class Toolbar {
  readonly root: HTMLElement;
  #buttons: ToolButton[] = [];

  constructor(kind: string) {
    this.root = element("div", { class: kind });
  }

  show(tools: readonly Tool[]): void {
    if (tools.length !== this.#buttons.length) {
      this.#buttons = tools.map((tool) => new ToolButton(tool));
      fill(this.root, ...this.#buttons.map((button) => button.root));
    }
    for (const [place, tool] of tools.entries()) this.#buttons[place]?.show(tool);
  }
}

class ToolButton {
  readonly #label = element("span");
  readonly root = element("button", { type: "button" });
  #repeatTimer: number | undefined;
  #hasRepeated = false;
  readonly #stopRepeating = () => clearTimeout(this.#repeatTimer);

  constructor(private tool: Tool) {
    this.root.append(icon(tool.icon), this.#label);
    this.root.addEventListener("pointerdown", (event) => {
      this.#hasRepeated = false;
      if (!this.tool.repeats || !event.isPrimary) return;
      this.#repeatAfter(FIRST_REPEAT_MS);
      // A second finger makes this one half of a pinch.
      addEventListener("pointerdown", this.#stopRepeating, { once: true, capture: true });
    });
    for (const name of ["pointerup", "pointercancel", "pointerleave"]) {
      this.root.addEventListener(name, this.#stopRepeating);
    }
    this.root.addEventListener("contextmenu", (event) => event.preventDefault());
    this.root.addEventListener("click", (event) => {
      const endsAHold = this.#hasRepeated && event.detail > 0;
      if (!endsAHold && !this.tool.isDisabled) this.tool.run(false);
    });
  }

  show(tool: Tool): void {
    if (tool.icon !== this.tool.icon) fill(this.root, icon(tool.icon), this.#label);
    this.tool = tool;
    setText(this.#label, tool.label);
    setAttributes(this.root, {
      "aria-pressed": tool.isOn?.toString(),
      // Unlike `disabled`, this does not throw the keyboard's focus away.
      "aria-disabled": tool.isDisabled ? "true" : undefined,
      "aria-keyshortcuts": tool.key === " " ? "Space" : tool.key,
    });
  }

  #repeatAfter(delayMs: number): void {
    clearTimeout(this.#repeatTimer);
    this.#repeatTimer = window.setTimeout(() => {
      if (this.tool.isDisabled || !this.root.isConnected) return;
      this.#hasRepeated = true;
      this.tool.run(true);
      this.#repeatAfter(REPEAT_MS);
    }, delayMs);
  }
}
