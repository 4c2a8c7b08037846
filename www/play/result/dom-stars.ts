import { t } from "../../text";
import { element, svgElement } from "../../ui/dom";
import { STAR } from "./stars";

export { STAR };

/** Three stars, of which the first `count` are filled. */
export function starRow(count: number): HTMLElement {
  const stars = [1, 2, 3].map((place) =>
    svgElement(
      "svg",
      { viewBox: "0 0 24 24", class: place <= count && "earned" },
      svgElement("path", { d: STAR }),
    ),
  );
  const attributes = { class: "stars", role: "img", "aria-label": t.result.stars(count) };
  return element("span", attributes, ...stars);
}
