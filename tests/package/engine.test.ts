// The shipped wasm, through the package's public interface.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { before, describe, test } from "node:test";
import init, { Game, mineOdds, readLevels, solveSlide, solveSokoban } from "fairsquare";

describe("the engine", () => {
  before(() => init());

  test("deals the boards that the native build deals", () => {
    for (const line of readFileSync("tests/fixtures/deals.tsv", "utf8").trimEnd().split("\n")) {
      const [id, board] = line.split("\t");
      assert.equal(`${new Game(id).text().replaceAll("\n", "/")}/`, board, id);
    }
  });

  test("gives its measures as a plain object", () => {
    const game = new Game("slide?board=1 2 3/4 0 6/7 5 8");
    game.swipe("up");
    game.tick(500);
    game.swipe("left");
    assert.deepEqual(game.measures(), { timeMs: 500, moves: 2, tilesPerSecond: 4, stars: 3 });
  });

  test("names a wrong argument, and stays usable", () => {
    const game = new Game("slide?board=1 2 3/4 5 6/7 0 8");
    for (const [call, cause] of [
      [() => new Game(), /id must be a string/],
      [() => new Game(7), /id must be a string/],
      [() => new Game("x".repeat(17e6)), /too large/],
      [() => Game.restore(null), /save must be a string/],
      [() => Game.restore("hello"), /damaged/],
      [() => game.click(0.5, 1), /x must be a whole number/],
      [() => game.hold(1, Number.NaN), /y must be a whole number/],
      [() => game.click("1", 1), /x must be a whole number/],
      [() => game.swipe("north"), /up, down, left or right/],
      [() => game.tick(-1), /elapsedMs/],
      [() => game.tick(Number.POSITIVE_INFINITY), /elapsedMs/],
      [() => game.hint(), /budgetMs/],
      [() => solveSlide("1 2/3 0", Number.NaN), /budgetMs/],
      [() => solveSokoban(undefined, 10), /board must be a string/],
      [() => mineOdds("HH", -1), /mines/],
      [() => readLevels("text"), /Uint8Array/],
    ]) {
      assert.throws(call, (error) => error instanceof Error && cause.test(error.message));
    }
    assert.equal(game.swipe("left"), true);
    assert.equal(game.status(), "won");
  });

  test("takes a tap off the board for nothing, however far off", () => {
    for (const id of ["mines", "sokoban", "slide", "snake"]) {
      const game = new Game(id);
      for (const place of [-1, 1000, 2 ** 32, 2 ** 32 + 1, -(2 ** 53)]) {
        assert.equal(game.click(place, 1) || game.hold(1, place), false, `${id} at ${place}`);
      }
    }
  });

  test("stays usable after many thousands of refusals", () => {
    for (let count = 0; count < 50_000; count++) assert.throws(() => new Game("mines?seed=x"));
    assert.equal(new Game("mines").status(), "playing");
  });
});
