// In a process of its own, since the engine loads only once.
import assert from "node:assert/strict";
import { test } from "node:test";
import init, * as engine from "fairsquare";

test("every export refuses a call before init(), and works after it", async () => {
  const { Game, default: _, ...functions } = engine;
  const calls = [() => new Game("mines"), () => Game.restore(""), ...Object.values(functions)];
  for (const call of calls) {
    assert.throws(() => call(), { code: "not-loaded", message: /await init\(\)/ });
  }
  await init();
  assert.equal(new Game("mines").status(), "playing");
  assert.equal(engine.solveSlide("1 2/0 3", 0).moves, "L");
});
