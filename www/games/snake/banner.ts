// A few words over the board. Unlike the card, they leave the board its size, and they have no
// button, so that a swipe can start on them.
import type { SnakeView } from "#engine/snake";
import type { Camera } from "../../board/camera";
import { element, fill } from "../../ui/dom";
import { cellAt } from "./track";

export interface Notice {
  readonly title: string;
  readonly text?: string;
  readonly isCount?: boolean;
}

/** How much of the board each side of its middle the words never reach. */
const CLEAR_MIDDLE = 0.15;

export class Banner {
  readonly root = element("div", { class: "snake-notice", role: "status" });
  #words = "";

  show(notice: Notice | undefined): void {
    const words = JSON.stringify(notice) ?? "";
    if (words === this.#words) return;
    this.#words = words;
    fill(
      this.root,
      notice &&
        element(
          "div",
          { class: notice.isCount ? "count" : undefined },
          element("b", {}, notice.title),
          " ",
          notice.text,
        ),
    );
  }

  /** It keeps inside the board, clear of the head and, if that is in the middle, of the food. */
  placeOver(camera: Camera, state: SnakeView): void {
    const belowMiddle = (spot = 0) =>
      (camera.shownCell(cellAt(state, spot)).y + 0.5) / camera.shownSize.height - 0.5;
    const head = belowMiddle(state.body[0]);
    const avoided = Math.abs(head) < CLEAR_MIDDLE ? belowMiddle(state.apples[0]?.spot) : head;
    this.root.classList.toggle("low", avoided < 0);
    this.root.style.setProperty("--above-board", `${camera.origin.y}px`);
  }
}
