// Rows as a spreadsheet reads them, in which text stays text.

export type Cell = string | number | undefined;

/** The byte order mark tells a spreadsheet that it is UTF-8. */
export function writeCsv(rows: readonly (readonly Cell[])[]): string {
  return `\ufeff${rows.map((row) => `${row.map(writeCell).join(",")}\r\n`).join("")}`;
}

function writeCell(cell: Cell): string {
  if (typeof cell !== "string") return String(cell ?? "");
  // Otherwise it would be run as a formula, or taken for a number or a date.
  const isMistakable = /^\s*[=+\-@]|^[\t\r]|^[\d\s.,/:%e-]+$/i.test(cell);
  return `"${isMistakable ? "'" : ""}${cell.replaceAll('"', '""')}"`;
}
