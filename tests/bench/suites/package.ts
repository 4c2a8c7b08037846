// What a page with no bundler downloads for each of the package's entry points.
import { readdirSync, readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { printTable, sum, target } from "../report";

const ONE_GAME_KB = 100;
const WHOLE_KB = 800;

export function run(): void {
  const games = readdirSync("www/games");
  const rows = [
    rowOf("fairsquare", "engine", ["full", "files"], WHOLE_KB),
    ...games.map((game) => rowOf(`fairsquare/${game}`, game, [`${game}/package`], ONE_GAME_KB)),
  ];
  printTable("Gzipped, the package's entry points", ["Import", "KB", "Limit"], rows);
}

function rowOf(name: string, script: string, builds: readonly string[], limitKb: number) {
  const paths = [
    `pkg/lib/${script}.js`,
    "pkg/lib/shared.js",
    ...builds.flatMap((build) => [`pkg/${build}/engine.js`, `pkg/${build}/engine_bg.wasm`]),
  ];
  const bytes = sum(paths.map((path) => gzipSync(readFileSync(path), { level: 9 }).length));
  return [name, (bytes / 1000).toFixed(1), target(`${limitKb} KB`, bytes <= limitKb * 1000)];
}
