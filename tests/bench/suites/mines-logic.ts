// Minesweeper: deals by their logic, and how often following the hints wins a random deal.
import { Game } from "fairsquare";
import { mean, printTable, target, timed } from "../report";

const DEALS = 200;

export function run(): void {
  dealsByLogic();
  winRates();
}

function dealsByLogic(): void {
  const boards = [
    [30, 20, 130, "deep"],
    [10, 16, 36, "deep"],
    [9, 9, 10, "deep"],
    [30, 20, 130, "one"],
    [30, 20, 130, "two"],
  ] as const;
  const rows = boards.map(([width, height, mines, logic]) => {
    const times = Array.from({ length: DEALS }, (_, seed) => {
      const start = (seed * 7919) % (width * height);
      const options = `size=${width}x${height}&mines=${mines}&logic=${logic}`;
      return timed(() => new Game(`mines?${options}&seed=${seed}&start=${start}`).free()).ms;
    });
    const [average, slowest] = [mean(times), Math.max(...times)];
    const verdict = target("50 ms, 1 s", average <= 50 && slowest <= 1000);
    return [`${width}x${height}/${mines}`, logic, average.toFixed(1), slowest.toFixed(0), verdict];
  });
  const headings = ["Board", "Logic", "Mean ms", "Slowest ms", "Target"];
  printTable(`Minesweeper: ${DEALS} deals by logic`, headings, rows);
}

function winRates(): void {
  const boards = [
    ["9x9", 10, 10_000, 91],
    ["16x16", 40, 4000, 77.5],
    ["30x16", 99, 2000, 40],
  ] as const;
  const rows = boards.map(([size, mines, games, wanted]) => {
    const id = (seed: number) => `mines?size=${size}&mines=${mines}&deal=random&seed=${seed}`;
    const rate = mean(Array.from({ length: games }, (_, seed) => Number(winsByHints(id(seed)))));
    const error = Math.sqrt((rate * (1 - rate)) / games);
    const percents = [rate, error].map((share) => (100 * share).toFixed(1));
    return [`${size}/${mines}`, games, ...percents, target(`${wanted}%`, 100 * rate >= wanted)];
  });
  const headings = ["Board", "Games", "Won %", "Standard error", "Target"];
  printTable("Minesweeper: random deals played by hint(50)", headings, rows);
}

function winsByHints(id: string): boolean {
  const game = new Game(id);
  while (game.status() === "playing") {
    const hint = game.hint(50);
    if (hint?.x === undefined || hint.y === undefined) break;
    game[hint.action === "hold" ? "hold" : "click"](hint.x, hint.y);
  }
  const isWon = game.status() === "won";
  game.free();
  return isWon;
}
