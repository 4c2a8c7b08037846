// Years of play: restoring them, opening home and Records over them, and adding one result.
import type { Page } from "@playwright/test";
import { writeBackups } from "../../../www/storage/backup/file";
import { GAMES, type Visitor, withSite } from "../browser";
import { printTable, target } from "../report";

/** Three years, at twenty games a day, took half of the first release's storage. */
const THREE_YEARS = { days: 1095, results: 22_000, levels: 4000 };
const DAY_MS = 86_400_000;
const RUNS = 5;

interface Figures {
  restoreMs: number;
  homeMs: number;
  recordsMs: number;
  recordMs: number;
}

export async function run(): Promise<void> {
  const rows: string[][] = [];
  await withSite(async (visit) => {
    for (const scale of [100 / THREE_YEARS.results, 1, 10]) {
      const figures = await visit("en", (visitor) => measure(visitor, backupOf(scale)));
      const { restoreMs, homeMs, recordsMs, recordMs } = figures;
      rows.push([
        Math.round(scale * THREE_YEARS.results).toLocaleString("en"),
        ...[restoreMs, homeMs, recordsMs, recordMs].map((ms) => ms.toFixed(0)),
        target("10 s", restoreMs < 10_000),
        target("200 ms", Math.max(homeMs, recordsMs) < 200),
      ]);
    }
  });
  const headings = ["Restore ms", "Home ms", "Records ms", "Store a win ms", "Restore", "Open"];
  printTable("Stored results", ["Results", ...headings], rows);
}

/** As the first release wrote it, which is the slowest kind to restore. */
function backupOf(scale: number): string {
  const entry = (value: unknown) => JSON.stringify({ version: 1, value });
  const count = (threeYears: number) => Array.from({ length: Math.ceil(threeYears * scale) });
  const start = Date.now() - THREE_YEARS.days * scale * DAY_MS - DAY_MS;
  const [local, database]: [Record<string, string>, Record<string, string>] = [{}, {}];
  const modes = { mines: "9x9/10", sokoban: "medium", slide: "3x3", snake: "size=14x20&step=170" };
  for (const game of GAMES) {
    const results = count(THREE_YEARS.results / GAMES.length).map((_, place, all) => {
      const at = Math.round(start + ((Date.now() - DAY_MS - start) * place) / all.length);
      const key = `${game}.${at.toString(36)}abcd`;
      return { key, mode: modes[game], at, isWon: true, isAssisted: false, score: place % 97 };
    });
    local[`records.${game}`] = entry(results);
  }
  const games = Object.fromEntries(GAMES.map((game) => [game, { score: 5, isAssisted: false }]));
  for (const day of count(THREE_YEARS.days).keys()) {
    const date = new Date(start + day * DAY_MS).toISOString().slice(0, 10);
    local[`daily.${date}`] = entry({ zone: 0, games });
  }
  for (const level of count(THREE_YEARS.levels).keys()) {
    local[`sokoban-best.k-${level}`] = entry({ moves: 80, pushes: 20, isAssisted: false });
    database[`sokoban-solutions.k-${level}`] = entry({
      lurds: ["ulrD".repeat(20)],
      isAssisted: false,
    });
  }
  return writeBackups({ local, database })[0] ?? "";
}

async function measure({ page, open }: Visitor, backup: string): Promise<Figures> {
  await open("");
  await page.getByRole("button", { name: "Settings" }).tap();
  await page.getByRole("button", { name: "Backup" }).tap();
  const file = { name: "backup.json", mimeType: "application/json", buffer: Buffer.from(backup) };
  await page.locator("input[type=file]").setInputFiles(file);
  const startedAt = performance.now();
  await page.getByRole("dialog", { name: "Backup restored" }).waitFor({ timeout: 120_000 });
  const restoreMs = performance.now() - startedAt;

  const [home, records, wins]: [number[], number[], number[]] = [[], [], []];
  for (let turn = 0; turn < RUNS; turn++) {
    records.push(await msToShow(page, "records", ".panel"));
    home.push(await msToShow(page, "", ".game-card"));
    await msToShow(page, `slide?size=2x2&seed=${turn}&shuffle=gentle`, ".play");
    wins.push(await msToStoreWin(page));
  }
  const median = (times: number[]) => times.sort((first, second) => first - second)[RUNS >> 1] ?? 0;
  return { restoreMs, homeMs: median(home), recordsMs: median(records), recordMs: median(wins) };
}

function msToShow(page: Page, address: string, selector: string): Promise<number> {
  return page.evaluate(
    async ([hash = "", wanted]) => {
      const startedAt = performance.now();
      location.hash = hash;
      while (!document.querySelector(`main:not([inert]):is(${wanted}, :has(${wanted}))`)) {
        await new Promise(requestAnimationFrame);
      }
      return performance.now() - startedAt;
    },
    [address, selector],
  );
}

/** From the noting of the result to the database's taking it. */
async function msToStoreWin(page: Page): Promise<number> {
  await page.evaluate(() => {
    const { setItem, removeItem } = Storage.prototype;
    const stored = new Promise((resolve) => {
      let noted: { key: string; at: number } | undefined;
      Storage.prototype.setItem = function (key, text) {
        if (text.includes('"kind":"result"')) noted = { key, at: performance.now() };
        setItem.call(this, key, text);
      };
      Storage.prototype.removeItem = function (key) {
        removeItem.call(this, key);
        if (key !== noted?.key) return;
        Object.assign(Storage.prototype, { setItem, removeItem });
        resolve(performance.now() - noted.at);
      };
    });
    Object.assign(window, { stored });
  });
  // Going round and round solves any board of two by two.
  await page.keyboard.type("wasd".repeat(6));
  return page.evaluate("stored");
}
