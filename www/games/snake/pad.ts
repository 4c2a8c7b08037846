// The optional arrow buttons.
import { boolean } from "valibot";
import type { Direction } from "../../board/geometry";
import { setting } from "../../settings";
import { t } from "../../text";
import { element, icon } from "../../ui/dom";
import { icons } from "../../ui/icons";

export const padSetting = setting("snake.pad", boolean(), false);

export function arrowPad(steer: (shown: Direction) => void): HTMLElement {
  const arrows = (["left", "up", "down", "right"] as const).map((direction) => {
    const attributes = { class: direction, "aria-label": t.play.directions[direction] };
    const arrow = element("button", { type: "button", ...attributes }, icon(icons.back));
    // A click comes on release, which is too late for a turn. Only a key's click has no detail.
    arrow.addEventListener("pointerdown", () => steer(direction));
    arrow.addEventListener("click", (event) => event.detail === 0 && steer(direction));
    return arrow;
  });
  return element("div", { class: "pad", role: "group", "aria-label": t.snake.pad }, ...arrows);
}
