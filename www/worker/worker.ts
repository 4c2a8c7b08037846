// The worker's side: loads the full engine, then answers one request at a time.
import init, { Game, listenToSearches } from "#full";
import { codeOf, detailsOf } from "../errors";
import { type Reply, type Request, requests } from "./requests";

const PROGRESS_EVERY_MS = 200;

const ready = init();

function reply(message: Reply): void {
  postMessage(message);
}

/** Progress is the part of the budget that a search has spent. */
function reportProgress(budgetMs: number): void {
  const startedAt = performance.now();
  let reportedAt = startedAt;
  listenToSearches(() => {
    const now = performance.now();
    if (now - reportedAt < PROGRESS_EVERY_MS) return;
    reportedAt = now;
    reply({ progress: Math.min(1, (now - startedAt) / budgetMs) });
  });
}

addEventListener("message", async ({ data }: MessageEvent<Request>) => {
  try {
    await ready;
    const inputs = data.inputs.map((input) =>
      "save" in input ? Game.restore(input.save) : input.value,
    );
    reportProgress(data.budgetMs);
    try {
      reply({ answer: await Reflect.apply(requests[data.name], undefined, inputs) });
    } finally {
      for (const input of inputs) if (input instanceof Game) input.free();
    }
  } catch (error) {
    const message = error instanceof Error ? error.message : String(error);
    reply({ message, code: codeOf(error), details: detailsOf(error) });
  }
});
