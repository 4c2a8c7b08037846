// What every benchmark shares: its settings, its tables and its targets.
import init from "fairsquare";

export interface BenchOptions {
  /** The folder of public puzzles, with `sokoban/` and `slide/` inside, if one was given. */
  readonly data: string | undefined;
  /** Sokoban level files named with `--pack`. */
  readonly packs: readonly string[];
  /** `--budget`, in milliseconds a puzzle. */
  readonly budgetMs: number | undefined;
}

type Row = readonly (string | number)[];

/** Prints a Markdown table, ready for the docs. */
export function printTable(title: string, headings: readonly string[], rows: readonly Row[]): void {
  const lines = [headings, headings.map(() => "---"), ...rows].map((row) => row.map(String));
  const widths = headings.map((_, column) =>
    Math.max(...lines.map((line) => line[column]?.length ?? 0)),
  );
  console.log(`\n## ${title}\n`);
  for (const line of lines) {
    console.log(`| ${line.map((cell, column) => cell.padEnd(widths[column] ?? 0)).join(" | ")} |`);
  }
}

/** The text for a table's "Target" column. A miss makes the whole command fail. */
export function target(description: string, isMet: boolean): string {
  if (!isMet) process.exitCode = 1;
  return `${description}: ${isMet ? "met" : "MISSED"}`;
}

export function timed<Result>(work: () => Result): { result: Result; ms: number } {
  const start = performance.now();
  const result = work();
  return { result, ms: performance.now() - start };
}

export function sum(values: readonly number[]): number {
  return values.reduce((total, value) => total + value, 0);
}

export function mean(values: readonly number[]): number {
  return sum(values) / values.length;
}

/** The value that this percentage of the values do not exceed; 100 gives the largest. */
export function percentile(values: readonly number[], percent: number): number {
  const sorted = values.toSorted((first, second) => first - second);
  return sorted[Math.max(0, Math.ceil((sorted.length * percent) / 100) - 1)] ?? Number.NaN;
}

/** The engine's memory never shrinks, so its size is the peak of this benchmark so far. */
export async function peakMemoryMb(): Promise<number> {
  const { memory } = (await init()) as { memory: WebAssembly.Memory };
  return memory.buffer.byteLength / 2 ** 20;
}
