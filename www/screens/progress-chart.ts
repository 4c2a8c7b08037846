// A mode's results over time: a dot for each, and their trend as a line.
import { trendOf } from "../storage/statistics";
import { element, svgElement } from "../ui/dom";

/** In percent of the chart, kept clear of its edges. */
const INSET = 4;

/** With `format`, the highest and lowest values are named beside it. */
export function progressChart(values: number[], label: string, format?: (value: number) => string) {
  const [least, most] = [Math.min(...values), Math.max(...values)];
  const spread = (part: number) => INSET + (100 - 2 * INSET) * (Number.isNaN(part) ? 0.5 : part);
  const pointOf = (value: number, place: number) =>
    `${spread(place / (values.length - 1)).toFixed(2)} ${spread((most - value) / (most - least)).toFixed(2)}`;
  // A dot is a line of no length with round ends, which stays round however the chart is stretched.
  const dots = values.map((value, place) => `M${pointOf(value, place)}h0`).join("");
  const chart = svgElement(
    "svg",
    { viewBox: "0 0 100 100", preserveAspectRatio: "none", role: "img", "aria-label": label },
    svgElement("path", { class: "dots", d: dots }),
    svgElement("path", { class: "trend", d: `M${trendOf(values).map(pointOf).join("L")}` }),
  );
  const ticks = [...new Set([most, (most + least) / 2, least])].map((tick) =>
    element("span", {}, format?.(tick)),
  );
  const axis = format && element("div", { class: "axis", "aria-hidden": "true" }, ...ticks);
  return element("div", { class: "chart" }, axis, chart);
}
