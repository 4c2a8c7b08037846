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
/** How long a try may bring no bytes. A large file on a slow link takes far longer in all. */
const STALL_MS = 40_000;

/** Rejects if no try brings exactly this file. */
export async function download(file: BuildFile): Promise<Response> {
  for (const { pauseMs, cache } of TRIES) {
    await new Promise((resolve) => setTimeout(resolve, pauseMs));
    const intact = await tryDownload(file, cache).catch(() => undefined);
    if (intact) return intact;
  }
  throw new Error(`${file.url} could not be downloaded whole`);
}

async function tryDownload(file: BuildFile, cache: RequestCache): Promise<Response | undefined> {
  const stalled = new AbortController();
  const startTimer = () => setTimeout(() => stalled.abort(), STALL_MS);
  let timer = startTimer();
  const restartOnProgress = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, output) {
      clearTimeout(timer);
      timer = startTimer();
      output.enqueue(chunk);
    },
  });
  try {
    const response = await fetch(file.url, { cache, signal: stalled.signal });
    const body = response.body?.pipeThrough(restartOnProgress);
    return await verified(file, new Response(body, response));
  } finally {
    clearTimeout(timer);
  }
}
