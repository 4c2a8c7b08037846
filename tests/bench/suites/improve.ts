// `improveSokoban` on rough solutions. Every answer is replayed through the game's rules.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { improveSokoban, readLevels, solveSokoban } from "fairsquare";
import { type BenchOptions, peakMemoryMb, printTable, sum, target } from "../report";
import { countPushes, DIRECTIONS, gameOn, readMinima, wins } from "../sokoban";

const SETS = [
  {
    file: "Microban_155.xsb",
    minima: "microban_minima.tsv",
    column: 2,
    fewest: "moves",
    budgetMs: 1000,
    mostPercent: 0.5,
  },
  {
    file: "XSokoban_90.xsb",
    minima: "xsokoban_best_known_pushes.tsv",
    column: 1,
    fewest: "pushes",
    budgetMs: 2000,
    mostPercent: 3,
  },
] as const;

const SOLVING_MS = 500;
const DETOURS = 4;
const STEPS_IN_A_DETOUR = 40;

/** Follows the solver, but four times strays at random and has it find its way from there. */
function wander(board: string, seed: number): string | undefined {
  let state = seed;
  const randomLetter = () => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return "udlr".charAt(state >>> 30);
  };
  let moves = solveSokoban(board, SOLVING_MS).moves;
  for (let detour = 0; detour < DETOURS && moves !== ""; detour++) {
    const game = gameOn(board);
    const play = (letter: string) => game.swipe(DIRECTIONS[letter.toLowerCase()] ?? "up");
    const kept = [...moves.slice(0, Math.floor((moves.length * detour) / DETOURS))];
    const strayed = [...kept, ...Array.from({ length: STEPS_IN_A_DETOUR }, randomLetter)];
    const played = strayed.filter(play).join("");
    const rest = solveSokoban(game.text(), SOLVING_MS / DETOURS).moves;
    if (rest !== "") moves = played + rest;
    game.free();
  }
  return moves || undefined;
}

function measure(folder: string, set: (typeof SETS)[number]): (string | number)[] {
  const minima = readMinima(join(folder, set.minima), set.column);
  const { levels } = readLevels(readFileSync(join(folder, set.file)));
  const count = (moves: string) => (set.fewest === "moves" ? moves.length : countPushes(moves));
  const results = levels.flatMap(({ board }, index) => {
    const known = minima[index];
    const rough = known && wander(board, index + 1);
    if (!known || !rough) return [];
    // With no time it only spells the pushes in capitals, and cuts idle walks.
    const given = set.fewest === "moves" ? rough : improveSokoban(board, rough, "pushes", 0).moves;
    const { moves, optimal } = improveSokoban(board, rough, set.fewest, set.budgetMs);
    if (!wins(board, moves) || (optimal && count(moves) > known)) {
      throw new Error(`${set.file}, level ${index + 1}: the answer is wrong`);
    }
    return { known, before: count(given), after: count(moves), optimal };
  });
  const over = (side: "before" | "after") =>
    100 * (sum(results.map((one) => one[side])) / sum(results.map(({ known }) => known)) - 1);
  return [
    set.file,
    `${set.fewest}, ${set.budgetMs} ms`,
    results.length,
    `${over("before").toFixed(1)}%`,
    `${over("after").toFixed(2)}%`,
    results.filter(({ optimal }) => optimal).length,
    target(`${set.mostPercent}%`, over("after") <= set.mostPercent),
  ];
}

export async function run({ data }: BenchOptions): Promise<void> {
  if (data === undefined) {
    console.log("\nThe benchmark of improveSokoban needs levels: give --data DIR.");
    return;
  }
  const rows = SETS.map((set) => measure(join(data, "sokoban"), set));
  const headings = ["Pack", "Fewest", "Levels", "Over best, before", "After", "Proved", "Target"];
  printTable("Shortening Sokoban solutions", headings, rows);
  console.log(`\nPeak memory: ${(await peakMemoryMb()).toFixed(0)} MB.`);
}
