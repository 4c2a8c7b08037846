import { type BuildFile, verified } from "./build";

/**
 * The HTTP cache spares a first visit from downloading its files twice, but it can hold a 404 or
 * a cut file. So every later try goes past it, which also replaces what it holds.
 */
const TRIES: readonly { pauseMs: number; cache: RequestCache }[] = [
  { pauseMs: 0, cache: "default" },
  { pauseMs: 0, cache: "reload" },
  { pauseMs: 1000, cache: "reload" },
  { pauseMs: 3000, cache: "reload" },
];
/** For one try. All of them together stay within the five minutes that Chrome gives an event. */
const PATIENCE_MS = 40_000;

/** Rejects if no try brings exactly this file. */
export async function download(file: BuildFile): Promise<Response> {
  for (const { pauseMs, cache } of TRIES) {
    await new Promise((resolve) => setTimeout(resolve, pauseMs));
    const intact = await fetch(file.url, { cache, signal: AbortSignal.timeout(PATIENCE_MS) })
      .then((response) => verified(file, response))
      .catch(() => undefined);
    if (intact) return intact;
  }
  throw new Error(`${file.url} could not be downloaded whole`);
}
