import { useEffect, useState } from "preact/hooks";
import "./qr-code.css";

/** A code can hold more, but its squares are then too fine for a camera to read off a phone. */
const LONGEST_TEXT = 1000;

export function fitsQrCode(text: string): boolean {
  return text.length <= LONGEST_TEXT;
}

export function QrCode({ text, label }: { text: string; label: string }) {
  const [rows, setRows] = useState<boolean[][]>([]);
  useEffect(() => {
    import("uqr").then(({ encode }) => setRows(encode(text, { ecc: "L", border: 3 }).data));
  }, [text]);
  if (rows.length === 0) return null;
  const squares = rows.flatMap((row, y) =>
    row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : "")),
  );
  const viewBox = `0 0 ${rows.length} ${rows.length}`;
  return (
    <svg class="qr-code" viewBox={viewBox} role="img" aria-label={label}>
      <path d={squares.join("")} fill="#000" shape-rendering="crispEdges" />
    </svg>
  );
}
