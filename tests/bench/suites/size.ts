// What a cold visit downloads before its board can be played, and the whole site.
import { readdirSync, readFileSync, statSync } from "node:fs";
import { extname, join } from "node:path";
import { gzipSync } from "node:zlib";
import { GAMES, type Visitor, whenBoardWasDrawn, withSite } from "../browser";
import { printTable, sum, target } from "../report";

const FIRST_BOARD_KB = 100;
/** CI fails past the limit above. This one is reported, and fails nothing there. */
const AIM_KB = 80;

export async function run(): Promise<void> {
  const rows: string[][] = [];
  await withSite(async (visit) => {
    for (const game of GAMES) {
      const english = await visit("en", (visitor) => kilobytesToBoard(visitor, game));
      const chinese = await visit("zh-CN", (visitor) => kilobytesToBoard(visitor, game));
      const largest = Math.max(english, chinese);
      const limit = target(`${FIRST_BOARD_KB} KB`, largest <= FIRST_BOARD_KB);
      const aim = `${AIM_KB} KB: ${largest <= AIM_KB ? "met" : "missed"}`;
      rows.push([game, english.toFixed(1), chinese.toFixed(1), limit, aim]);
    }
  });
  const headings = ["Game", "English KB", "Chinese KB", "Limit", "Target"];
  printTable("Gzipped, from a cold visit through home to a board", headings, rows);
  printWholeSite();
}

async function kilobytesToBoard(visitor: Visitor, game: string): Promise<number> {
  const { page } = visitor;
  await visitor.open("");
  await page.locator(`a.${game}`).tap();
  await visitor.boardDrawn();
  const paths = await page.evaluate(
    (drawnAt) =>
      performance
        .getEntriesByType("resource")
        .filter((request) => request.startTime < drawnAt)
        .map((request) => new URL(request.name).pathname),
    await whenBoardWasDrawn(page),
  );
  const engines = paths.filter((path) => path.endsWith(".wasm"));
  if (engines.length !== 1) throw new Error(`${game} downloaded ${engines.length} engines`);
  return sum([...new Set(["index.html", ...paths])].map(kilobytesOf));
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

/** A kilobyte here is 1,000 bytes. */
function kilobytesOf(path: string): number {
  return gzipSync(readFileSync(join("dist", path)), { level: 9 }).length / 1000;
}
