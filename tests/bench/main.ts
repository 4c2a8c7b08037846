// Runs the named benchmarks, or all of them, on the shipped wasm. Each file in `suites/`
// is one benchmark, and gets a process of its own so that its memory figure is its own.
import { spawnSync } from "node:child_process";
import { readdirSync } from "node:fs";
import { basename } from "node:path";
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";
import init from "fairsquare";
import type { BenchOptions } from "./report";

const suites = readdirSync(new URL("suites", import.meta.url)).map((file) => basename(file, ".ts"));

async function main(): Promise<void> {
  const { values, positionals, tokens } = parseArgs({
    allowPositionals: true,
    tokens: true,
    options: {
      data: { type: "string" },
      pack: { type: "string", multiple: true },
      budget: { type: "string" },
    },
  });
  const unknown = positionals.find((name) => !suites.includes(name));
  if (unknown)
    throw new Error(`no benchmark is called ${unknown}; choose from ${suites.join(", ")}`);
  const budgetMs = values.budget === undefined ? undefined : Number(values.budget);
  if (budgetMs !== undefined && !(budgetMs > 0)) throw new Error("--budget takes milliseconds");

  if (positionals.length === 1) {
    const suite: { run(options: BenchOptions): Promise<void> | void } = await import(
      `./suites/${positionals[0]}.ts`
    );
    await init();
    await suite.run({ data: values.data, packs: values.pack ?? [], budgetMs });
    return;
  }
  const flags = tokens.flatMap((token) =>
    token.kind === "option" ? [`${token.rawName}=${token.value}`] : [],
  );
  for (const name of positionals.length > 0 ? positionals : suites) {
    const command = [...process.execArgv, fileURLToPath(import.meta.url), name, ...flags];
    if (spawnSync(process.execPath, command, { stdio: "inherit" }).status !== 0) {
      process.exitCode = 1;
    }
  }
}

main().catch((error: unknown) => {
  console.error(`bench: ${error instanceof Error ? error.message : error}`);
  process.exitCode = 1;
});
