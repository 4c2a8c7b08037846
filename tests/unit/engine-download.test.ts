import assert from "node:assert/strict";
import { type TestContext, test } from "node:test";
import { setImmediate as settle } from "node:timers/promises";
import { compileEngine } from "../../www/worker/engines";

/** The smallest valid wasm file. */
const WASM = [0, 97, 115, 109, 1, 0, 0, 0];

/** Answers each fetch with a body that the test feeds by hand. */
function serveByHand(context: TestContext) {
  const bodies: ReadableStreamDefaultController<Uint8Array>[] = [];
  context.mock.timers.enable({ apis: ["setTimeout"] });
  context.mock.method(globalThis, "fetch", async (_: URL, { signal }: RequestInit) => {
    const start = (body: ReadableStreamDefaultController<Uint8Array>) => {
      bodies.push(body);
      signal?.addEventListener("abort", () => body.error(signal.reason));
    };
    return new Response(new ReadableStream({ start }));
  });
  return bodies;
}

test("a download may take minutes, so long as it keeps arriving", async (context) => {
  const bodies = serveByHand(context);
  const compiling = compileEngine("slow");
  for (const byte of WASM) {
    context.mock.timers.tick(25_000);
    bodies[0]?.enqueue(Uint8Array.of(byte));
    await settle();
  }
  bodies[0]?.close();
  assert.ok((await compiling) instanceof WebAssembly.Module);
  assert.equal(await compileEngine("slow"), await compiling);
  assert.equal(bodies.length, 1);
});

test("a stalled download fails, and the next request tries again", async (context) => {
  const bodies = serveByHand(context);
  const stalled = compileEngine("stalled");
  await settle();
  context.mock.timers.tick(30_000);
  await assert.rejects(stalled, { code: "no-engine" });
  const again = compileEngine("stalled");
  bodies[1]?.enqueue(Uint8Array.from(WASM));
  bodies[1]?.close();
  assert.ok((await again) instanceof WebAssembly.Module);
});
