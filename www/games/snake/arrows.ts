// The buttons of the pad.
import type { Direction } from "../../board/geometry";
import { t } from "../../text";
import { element, icon } from "../../ui/dom";
import { icons } from "../../ui/icons";
import "./arrows.css";

export function arrowButtons(steer: (shown: Direction) => void): HTMLElement[] {
  return (["left", "up", "down", "right"] as const).map((direction) => {
    const attributes = { class: direction, "aria-label": t.play.directions[direction] };
    const arrow = element("button", { type: "button", ...attributes }, icon(icons.back));
    // A click comes on release, which is too late for a turn. Only a key's click has no detail.
    arrow.addEventListener("pointerdown", () => steer(direction));
    arrow.addEventListener("click", (event) => event.detail === 0 && steer(direction));
    return arrow;
  });
}
