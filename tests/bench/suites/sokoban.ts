// The Sokoban solver on whole packs. Every solution is replayed through the game's rules.
import { readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { readLevels, type Solution, solveSokoban } from "fairsquare";
import {
  type BenchOptions,
  peakMemoryMb,
  percentile,
  printTable,
  sum,
  target,
  timed,
} from "../report";
import { countPushes, readMinima, wins } from "../sokoban";

interface Pack {
  readonly file: string;
  readonly budgetMs: number;
  /** A table with the fewest pushes known for each level in its second column. */
  readonly minima?: string;
  /** How many levels must be solved at this budget. */
  readonly mustSolve?: number;
}

interface Attempt {
  readonly number: number;
  readonly solution: Solution;
  readonly ms: number;
  readonly pushes: number;
  readonly fewestKnown: number | undefined;
}

const DEFAULT_BUDGET_MS = 2000;
const MEMORY_LIMIT_MB = 256;
const MOST_UNSOLVED_LISTED = 30;

const PUBLIC_PACKS: readonly Pack[] = [
  { file: "Microban_155.xsb", budgetMs: 1000, minima: "microban_minima.tsv", mustSolve: 154 },
  {
    file: "XSokoban_90.xsb",
    budgetMs: 2000,
    minima: "xsokoban_best_known_pushes.tsv",
    mustSolve: 45,
  },
  { file: "large_suite_sample.xsb", budgetMs: 3000, mustSolve: 165 },
  { file: "Sasquatch_VII_crlf.xsb", budgetMs: 2000 },
  { file: "Novoban_latin1.slc", budgetMs: 1000 },
  { file: "YASGen.sok", budgetMs: 1000 },
  { file: "boxoban_hard_000.txt", budgetMs: 1000 },
];

/** The packs named with `--pack`, or else the public ones. */
function choosePacks({ data, packs, budgetMs }: BenchOptions): Pack[] {
  const publicPacks = PUBLIC_PACKS.flatMap((pack) => {
    if (data === undefined) return [];
    const locate = (name: string) => join(data, "sokoban", name);
    const located = { ...pack, file: locate(pack.file) };
    return pack.minima ? { ...located, minima: locate(pack.minima) } : located;
  });
  const named = packs.map((file): Pack => {
    const known = publicPacks.find((pack) => pack.file === join(file));
    return known ?? { file, budgetMs: DEFAULT_BUDGET_MS };
  });
  return (named.length > 0 ? named : publicPacks).map((pack) => {
    if (budgetMs === undefined || budgetMs === pack.budgetMs) return pack;
    const { mustSolve: _, ...withoutTarget } = pack;
    return { ...withoutTarget, budgetMs };
  });
}

function attemptAll(pack: Pack): Attempt[] {
  const minima = readMinima(pack.minima);
  return readLevels(readFileSync(pack.file)).levels.map(({ board, solutions }, index) => {
    const { result: solution, ms } = timed(() => solveSokoban(board, pack.budgetMs));
    const inFile = solutions.length > 0 ? Math.min(...solutions.map(countPushes)) : undefined;
    const pushes = countPushes(solution.moves);
    const attempt = {
      number: index + 1,
      solution,
      ms,
      pushes,
      fewestKnown: minima[index] ?? inFile,
    };
    const fault = findFault(board, attempt);
    if (fault) throw new Error(`${basename(pack.file)}, level ${attempt.number}: ${fault}`);
    return attempt;
  });
}

function findFault(board: string, { solution, pushes, fewestKnown }: Attempt): string | undefined {
  if (solution.outcome === "solved" && !wins(board, solution.moves)) {
    return "the solution does not win";
  }
  if (fewestKnown === undefined) return undefined;
  if (solution.outcome === "unsolvable") return "called unsolvable, but a solution is known";
  if (solution.optimal && pushes > fewestKnown) {
    return `${pushes} pushes called optimal, but ${fewestKnown} are enough`;
  }
  return undefined;
}

function describeExcess(solved: readonly Attempt[]): string {
  const compared = solved.filter((attempt) => attempt.fewestKnown !== undefined);
  if (compared.length === 0) return "";
  const known = sum(compared.map((attempt) => attempt.fewestKnown ?? 0));
  const ours = sum(compared.map((attempt) => attempt.pushes));
  return `${(100 * (ours / known - 1)).toFixed(1)}% on ${compared.length}`;
}

function describeRest(attempts: readonly Attempt[]): string {
  const rest = attempts.filter((attempt) => attempt.solution.outcome !== "solved");
  const names = rest.map(({ number, solution }) =>
    solution.outcome === "unsolvable" ? `${number} (unsolvable)` : number,
  );
  const more = rest.length > MOST_UNSOLVED_LISTED ? ["..."] : [];
  return [...names.slice(0, MOST_UNSOLVED_LISTED), ...more].join(", ");
}

function summarise(pack: Pack, attempts: readonly Attempt[]): (string | number)[] {
  const solved = attempts.filter((attempt) => attempt.solution.outcome === "solved");
  const times = attempts.map((attempt) => attempt.ms);
  const { mustSolve } = pack;
  return [
    basename(pack.file),
    pack.budgetMs,
    `${solved.length} of ${attempts.length}`,
    solved.filter((attempt) => attempt.solution.optimal).length,
    describeExcess(solved),
    percentile(times, 50).toFixed(1),
    percentile(times, 100).toFixed(0),
    (sum(times) / 1000).toFixed(1),
    mustSolve === undefined ? "" : target(`${mustSolve} solved`, solved.length >= mustSolve),
  ];
}

export async function run(options: BenchOptions): Promise<void> {
  const packs = choosePacks(options);
  if (packs.length === 0) {
    console.log("\nThe Sokoban benchmark needs levels: give --data DIR or --pack FILE.");
    return;
  }
  const results = packs.map((pack) => ({ pack, attempts: attemptAll(pack) }));
  const counts = ["Pack", "Budget ms", "Solved", "Proved optimal", "Pushes over best known"];
  printTable(
    "Sokoban solver",
    [...counts, "Median ms", "Slowest ms", "Total s", "Target"],
    results.map(({ pack, attempts }) => summarise(pack, attempts)),
  );
  printTable(
    "Sokoban levels not solved",
    ["Pack", "Levels"],
    results.map(({ pack, attempts }) => [basename(pack.file), describeRest(attempts) || "none"]),
  );
  const peakMb = await peakMemoryMb();
  printTable(
    "Sokoban solver memory",
    ["Peak MB", "Target"],
    [[peakMb.toFixed(0), target(`${MEMORY_LIMIT_MB} MB`, peakMb <= MEMORY_LIMIT_MB)]],
  );
}
