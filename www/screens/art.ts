import { artOf, type GameName } from "../catalog";
import { element } from "../ui/dom";

/** A small picture of a game, for its card. */
export function artFor(name: GameName): HTMLElement {
  return element("img", { src: artOf(name), alt: "", width: 120, height: 120, draggable: "false" });
}
