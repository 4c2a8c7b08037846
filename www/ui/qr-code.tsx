import { encode } from "uqr";
import "./qr-code.css";

/** A code can hold more, but its squares are then too fine for a camera to read off a phone. */
const LONGEST_TEXT = 1000;

export function fitsQrCode(text: string): boolean {
  return text.length <= LONGEST_TEXT;
}

export function QrCode({ text, label }: { text: string; label: string }) {
  const { data, size } = encode(text, { ecc: "L", border: 3 });
  const squares = data.flatMap((row, y) =>
    row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : "")),
  );
  return (
    <svg class="qr-code" viewBox={`0 0 ${size} ${size}`} role="img" aria-label={label}>
      <path d={squares.join("")} fill="#000" shape-rendering="crispEdges" />
    </svg>
  );
}
