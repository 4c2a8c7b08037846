// Minesweeper: fair deals beside Simon Tatham's, how much work they are, odds and hints.
import { spawnSync } from "node:child_process";
import { Game, mineOdds } from "fairsquare";
import { hostilePositions, layoutOf, threeBv } from "../mines/boards";
import { mean, peakMemoryMb, percentile, printTable, sum, target, timed } from "../report";

interface Board {
  readonly width: number;
  readonly height: number;
  readonly mines: number;
}

const EXPERT: Board = { width: 30, height: 16, mines: 99 };
const DENSE: Board = { ...EXPERT, mines: 170 };
const LARGEST: Board = { width: 100, height: 100, mines: 2000 };

export async function run(): Promise<void> {
  compareDeals();
  slowestDeals();
  workInDenseBoards();
  expertOdds();
  followHints();
  await hostileOdds();
}

function nameOf({ width, height, mines }: Board): string {
  return `${width}x${height}/${mines}`;
}

function idOf({ width, height, mines }: Board, seed: number, deal = "fair"): string {
  return `mines?size=${width}x${height}&mines=${mines}&seed=${seed}&deal=${deal}`;
}

/** Deals with a first dig that roams over the board, and is in a corner one time in ten. */
function deal(board: Board, seed: number, kind = "fair"): Game {
  const game = new Game(idOf(board, seed, kind));
  const place = seed % 10 === 0 ? 0 : (seed * 7919) % (board.width * board.height);
  game.click(place % board.width, Math.floor(place / board.width));
  return game;
}

function dealTimes(board: Board, count: number): number[] {
  return Array.from({ length: count }, (_, seed) => timed(() => deal(board, seed).free()).ms);
}

/** The mean time of native sgt-mines, less its start-up; undefined if it is not installed. */
function peerMs({ width, height, mines }: Board, count: number): number | undefined {
  const env = { ...process.env, PATH: `${process.env.PATH}:/usr/games` };
  const generate = (boards: number, kind: string) =>
    timed(() => spawnSync("sgt-mines", ["--generate", `${boards}`, `${kind}#1`], { env }));
  const startUp = generate(1, "9x9n10");
  if (startUp.result.status !== 0) return undefined;
  return (generate(count, `${width}x${height}n${mines}`).ms - startUp.ms) / count;
}

function compareDeals(): void {
  const boards = [EXPERT, DENSE, { width: 50, height: 50, mines: 500 }];
  const rows = boards.map((board) => {
    const ours = mean(dealTimes(board, 500));
    const peer = peerMs(board, 500);
    const verdict = peer ? target("no slower", ours <= peer) : "install sgt-puzzles to compare";
    return [nameOf(board), ours.toFixed(2), peer?.toFixed(2) ?? "-", verdict];
  });
  printTable(
    "Minesweeper: mean of 500 fair deals",
    ["Board", "ms", "sgt-mines ms", "Target"],
    rows,
  );
}

function slowestDeals(): void {
  const boards: [Board, number][] = [
    [{ ...EXPERT, mines: 200 }, 500],
    [LARGEST, 100],
    [{ ...LARGEST, mines: 3533 }, 5],
  ];
  const rows = boards.map(([board, count]) => {
    const times = dealTimes(board, count);
    const slowest = Math.max(...times);
    return [
      nameOf(board),
      count,
      mean(times).toFixed(1),
      slowest.toFixed(1),
      target("1 s", slowest <= 1000),
    ];
  });
  printTable(
    "Minesweeper: the hardest deals",
    ["Board", "Deals", "Mean ms", "Slowest ms", "Target"],
    rows,
  );
}

function workInDenseBoards(): void {
  const meanOf = (kind: string) =>
    mean(
      Array.from({ length: 500 }, (_, seed) => {
        const game = deal(DENSE, seed, kind);
        const value = threeBv(layoutOf(game.id()), DENSE.width, DENSE.height);
        game.free();
        return value;
      }),
    );
  const fair = meanOf("fair");
  printTable(
    "Minesweeper: mean 3BV of 500 boards",
    ["Board", "Fair", "Random", "Target"],
    [[nameOf(DENSE), fair.toFixed(1), meanOf("random").toFixed(1), target("215", fair >= 215)]],
  );
}

/** Follows hints to the end, and returns how long each took. */
function playByHints(game: Game, afterDig?: () => void): number[] {
  const times = [];
  while (game.status() === "playing") {
    const { result: hint, ms } = timed(() => game.hint(1000));
    if (hint?.x === undefined || hint.y === undefined) throw new Error(`no hint: ${game.id()}`);
    times.push(ms);
    if (hint.action === "hold") game.hold(hint.x, hint.y);
    else if (game.click(hint.x, hint.y) && game.status() === "playing") afterDig?.();
  }
  return times;
}

function expertOdds(): void {
  const rows = ["fair", "random"].map((kind) => {
    const times: number[] = [];
    for (let seed = 0; seed < 100; seed++) {
      const game = deal(EXPERT, seed, kind);
      playByHints(game, () => {
        const board = game.text();
        times.push(timed(() => mineOdds(board, EXPERT.mines)).ms);
      });
      game.free();
    }
    const figures = [50, 99, 100].map((percent) => percentile(times, percent).toFixed(2));
    return [kind, times.length, ...figures, target("99% under 2 ms", percentile(times, 99) < 2)];
  });
  printTable(
    "Minesweeper: odds after each dig of 100 Expert games",
    ["Deal", "Positions", "Median ms", "99% ms", "Slowest ms", "Target"],
    rows,
  );
}

function followHints(): void {
  const rows = [EXPERT, LARGEST].map((board) => {
    const game = deal(board, 1);
    const times = playByHints(game);
    const verdict = target("won", game.status() === "won");
    game.free();
    return [nameOf(board), times.length, mean(times).toFixed(2), sum(times).toFixed(0), verdict];
  });
  printTable(
    "Minesweeper: one game by hints",
    ["Board", "Hints", "Mean ms", "Total ms", "Target"],
    rows,
  );
}

async function hostileOdds(): Promise<void> {
  const rows = [];
  for (const { name, board, mines } of hostilePositions()) {
    const { result, ms } = timed(() => outcomeOf(board, mines));
    const megabytes = await peakMemoryMb();
    const verdict = target("2 s, 256 MB", ms < 2000 && megabytes < 256);
    rows.push([name, result, ms.toFixed(0), megabytes.toFixed(0), verdict]);
  }
  printTable(
    "Minesweeper: odds on scattered clues",
    ["Position", "Outcome", "ms", "Peak MB", "Target"],
    rows,
  );
}

function outcomeOf(board: string, mines: number): string {
  try {
    mineOdds(board, mines);
    return "exact";
  } catch (error) {
    if (error instanceof Error && "code" in error && error.code === "too-complex") return "refused";
    throw error;
  }
}
