// How long level files take to read: published ones, growing ones and runaway ones.
import { readdirSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { readLevels } from "fairsquare";
import { type BenchOptions, peakMemoryMb, printTable, target, timed } from "../report";

const MB = 2 ** 20;
const ROWS = ["########", "#@ $  .#", "#  $  .#", "#      #", "########"];

/** A file's opening, and the part that repeats. */
type Shape = readonly [name: string, opening: string, unit: string];

const GROWING: readonly Shape[] = [
  ["XSB", "", `; Level\n\n${ROWS.join("\n")}\n\n`],
  ["SOK with solutions", "", `${ROWS.join("\n")}\nTitle: Level\n\nSolution\nr3R3ld\n3R\n\n`],
  ["Run-length rows", "", "8#|#@-$2-.#|#2-$2-.#|#6-#|8#\nTitle: Level\n\n"],
  ["SLC", "<SokobanLevels>", `<Level Id="Level"><L>${ROWS.join("</L>\n<L>")}</L></Level>\n`],
  ["Damaged SLC", "<SokobanLevels>", `<Level Id="Level"><L>${ROWS.join("</L>\n<L>")}</Lev\n`],
  ["Unclosed comments", `${ROWS.join("\n")}\n`, "Comment: a note that never ends\n"],
];

const RUNAWAY: readonly Shape[] = [
  ["Huge counts", "", "999999999999#\n\n"],
  ["Deep brackets", "#", "("],
  ["Largest boards", "", "255#|#@$.250-#|255#|252(#|)\n\n"],
  ["Longest solutions", `${ROWS.join("\n")}\n`, "\n999999(rl)\n"],
];

function fileOf([, opening, unit]: Shape, bytes: number): Uint8Array {
  const count = Math.floor((bytes - opening.length) / unit.length);
  return new TextEncoder().encode(opening + unit.repeat(count));
}

function outcomeOf(file: Uint8Array): string {
  try {
    const { levels, problems } = readLevels(file);
    return `${levels.length} read, ${problems.length} left out`;
  } catch (error) {
    return `refused: ${error instanceof Error ? error.message : error}`;
  }
}

function bestTime(file: Uint8Array): number {
  return Math.min(...[1, 2, 3].map(() => timed(() => outcomeOf(file)).ms));
}

function publishedFiles({ data, packs }: BenchOptions): void {
  const folder = data === undefined ? undefined : join(data, "sokoban");
  const listed = folder ? readdirSync(folder).map((name) => join(folder, name)) : [];
  const paths = [...listed.filter((path) => !path.endsWith(".tsv")), ...packs];
  if (paths.length === 0) {
    console.log("\nlevels: published files are left out without --data or --pack");
    return;
  }
  const rows = paths.map((path) => {
    const file = readFileSync(path);
    const { levels, problems } = readLevels(file);
    const solutions = levels.flatMap((level) => level.solutions).length;
    return [basename(path), levels.length, solutions, problems.length, bestTime(file).toFixed(1)];
  });
  printTable("Level files", ["File", "Levels", "Solutions", "Left out", "ms"], rows);
}

async function growingFiles(): Promise<void> {
  const rows = GROWING.map((shape) => {
    const small = bestTime(fileOf(shape, 0.4 * MB));
    const large = bestTime(fileOf(shape, 4 * MB));
    const growth = large / small;
    const figures = [small.toFixed(0), large.toFixed(0), `${growth.toFixed(1)}x`];
    return [shape[0], ...figures, target("under 20x", growth < 20)];
  });
  const headings = ["Kind", "0.4 MB, ms", "4 MB, ms", "Growth", "Target"];
  printTable("Reading time at ten times the size", headings, rows);
  console.log(`\nPeak memory: ${(await peakMemoryMb()).toFixed(0)} MB`);
}

async function runawayFiles(): Promise<void> {
  const rows = RUNAWAY.map((shape) => {
    const small = bestTime(fileOf(shape, 100_000));
    const largest = fileOf(shape, 16 * MB);
    const { result, ms } = timed(() => outcomeOf(largest));
    return [shape[0], small.toFixed(0), ms.toFixed(0), result];
  });
  printTable("Runaway files", ["Kind", "100 KB, ms", "16 MB, ms", "Outcome at 16 MB"], rows);
  console.log(`\nPeak memory: ${(await peakMemoryMb()).toFixed(0)} MB`);
}

export async function run(options: BenchOptions): Promise<void> {
  publishedFiles(options);
  await growingFiles();
  await runawayFiles();
}
