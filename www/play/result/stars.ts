import { t } from "../../text";
import { element, svgElement } from "../../ui/dom";
import "./stars.css";

export const STAR = "M12 2.2l3 6.4 6.9.9-5.1 4.8 1.3 6.9-6.1-3.4-6.1 3.4 1.3-6.9L2.1 9.5 9 8.6z";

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
