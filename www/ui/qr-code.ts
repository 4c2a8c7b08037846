import { encode } from "uqr";
import { svgElement } from "./dom";
import "./qr-code.css";

export function qrCode(text: string, label: string): SVGElement {
  const { data, size } = encode(text, { ecc: "L", border: 3 });
  const squares = data.flatMap((row, y) =>
    row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : "")),
  );
  const attributes = {
    class: "qr-code",
    viewBox: `0 0 ${size} ${size}`,
    role: "img",
    "aria-label": label,
  };
  const path = svgElement("path", {
    d: squares.join(""),
    fill: "#000",
    "shape-rendering": "crispEdges",
  });
  return svgElement("svg", attributes, path);
}
