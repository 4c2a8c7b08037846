// The worker's side: loads the solvers, then answers one request at a time.
import init from "#worker";
import { codeOf } from "../errors";
import { type Jobs, jobs } from "./jobs";

export interface Request {
  readonly name: keyof Jobs;
  readonly inputs: readonly unknown[];
}

/** A fault with no code is a crash, after which the worker is not trusted again. */
export type Reply = { output: unknown } | { message: string; code: string | undefined };

const ready = init();

addEventListener("message", async ({ data }: MessageEvent<Request>) => {
  try {
    await ready;
    const output: unknown = await Reflect.apply(jobs[data.name], undefined, data.inputs);
    postMessage({ output } satisfies Reply);
  } catch (error) {
    const message = error instanceof Error ? error.message : String(error);
    postMessage({ message, code: codeOf(error) } satisfies Reply);
  }
});
