// What the command prints once it is listening.
import { renderUnicodeCompact } from "uqr";

export function greeting(local: string, network: readonly string[], hasColour: boolean): string {
  const lines = ["Fairsquare is running. Ctrl+C stops it.", "", `  On this computer:  ${local}`];
  const [likeliest, ...others] = network;
  if (likeliest === undefined) {
    lines.push("  A phone cannot reach it: that needs a network, and no loopback --host.");
  } else {
    lines.push(`  On your network:   ${likeliest}`);
    lines.push(...others.map((url) => `                or   ${url}`));
    lines.push("", ...qrCode(likeliest, hasColour).map((row) => `  ${row}`));
  }
  return `\n${lines.join("\n")}\n`;
}

/** The blocks are the code's light parts, so a terminal is asked for white on black. */
function qrCode(url: string, hasColour: boolean): string[] {
  const rows = renderUnicodeCompact(url, { border: 3 }).split("\n");
  return hasColour ? rows.map((row) => `\x1b[97;40m${row}\x1b[0m`) : rows;
}
