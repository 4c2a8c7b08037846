// What each kind of link downloads before it shows its board or cover, and the whole site.
import { readdirSync, readFileSync, statSync } from "node:fs";
import { extname, join } from "node:path";
import { type Visitor, withSite } from "../browser";
import { everyKindOfLink, follow, kilobytesOf, kilobytesToBoard } from "../links";
import { printTable, sum, target } from "../report";

/** An alarm, well above the aim of about 150 KB. */
const LIMIT_KB = 200;

export async function run(): Promise<void> {
  const rows: string[][] = [];
  const solvers = fileOfSolvers();
  await withSite(async (visit) => {
    for (const [name, address] of everyKindOfLink()) {
      // The Chinese words are the largest.
      const kilobytes = await visit("zh-CN", (visitor) => measure(visitor, address, solvers));
      rows.push([name, kilobytes.toFixed(1), target(`${LIMIT_KB} KB`, kilobytes <= LIMIT_KB)]);
    }
  });
  printTable("Gzipped, from a link to its board or cover", ["Link", "KB", "Limit"], rows);
  printWholeSite();
}

/** The solvers never arrive, so a link that waits for them fails. */
async function measure(visitor: Visitor, address: string, solvers: string): Promise<number> {
  await visitor.page.route(`**/${solvers}`, () => {});
  await follow(visitor, address);
  return kilobytesToBoard(visitor);
}

function fileOfSolvers(): string {
  const wasm = readFileSync("pkg/full/engine_bg.wasm");
  const files = readdirSync("dist/assets").filter((file) => file.endsWith(".wasm"));
  const found = files.find((file) => wasm.equals(readFileSync(join("dist/assets", file))));
  if (!found) throw new Error("dist/ does not hold the solvers that are in pkg/");
  return found;
}

function printWholeSite(): void {
  const files = readdirSync("dist", { recursive: true, encoding: "utf8" }).filter((path) =>
    statSync(join("dist", path)).isFile(),
  );
  const rows = [...new Set(files.map((path) => extname(path)))].map((kind) => {
    const ofKind = files.filter((path) => extname(path) === kind);
    return [kind, ofKind.length, sum(ofKind.map(kilobytesOf)).toFixed(1)];
  });
  const total = sum(files.map(kilobytesOf));
  rows.push(["all", files.length, total.toFixed(1)]);
  printTable("Gzipped, the whole site", ["Kind", "Files", "KB"], rows);
}
