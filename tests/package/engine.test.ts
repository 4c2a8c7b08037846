// The shipped wasm, through the package's public interface.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { before, describe, test } from "node:test";
import init, {
  Game,
  improveSokoban,
  mineOdds,
  readBoard,
  readLevels,
  solveSlide,
  solveSokoban,
} from "fairsquare";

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
    assert.deepEqual(game.measures(), {
      timeMs: 500,
      moves: 2,
      slides: 2,
      tilesPerSecond: 4,
      stars: 3,
    });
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
      [() => game.tick("1"), /elapsedMs/],
      [() => game.tick(Number.NaN), /elapsedMs/],
      [() => game.drag(0, 0, 1), /toY must be a whole number/],
      [() => game.tick(Number.POSITIVE_INFINITY), /elapsedMs/],
      [() => game.hint(), /budgetMs/],
      [() => solveSlide("1 2/3 0", Number.NaN), /budgetMs/],
      [() => improveSokoban("#####|#@$.#|#####", "R", "steps", 10), /fewest must be/],
      [() => improveSokoban("######|#@$ .#|######", "R", "moves", 10), /does not win/],
      [() => solveSokoban(undefined, 10), /board must be a string/],
      [() => mineOdds("HH", -1), /mines/],
      [() => readLevels(new ArrayBuffer(4)), /a Uint8Array or a string/],
      [() => readBoard([49, 50]), /a Uint8Array or a string/],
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

  test("refuses a freed game any number of times, and harms no other", () => {
    const other = new Game("mines?seed=1&start=40");
    const games = [new Game("snake"), Game.restore(other.save()), other.clone()];
    for (const game of games) game.free();
    for (const game of games) {
      game.free();
      for (const name of ["status", "text", "save", "undo", "clone", "measures", "tick", "hint"]) {
        assert.throws(() => game[name](1), { code: "freed", message: /after its free\(\)/ });
      }
    }
    for (let count = 0; count < 30_000; count++) assert.throws(() => games[0].click(0, 0));
    assert.equal(Game.restore(other.save()).text(), other.text());
  });

  test("clones a game whole, and the copy goes its own way", () => {
    for (const id of ["mines?seed=1&start=40", "sokoban?level=9", "slide?seed=1", "snake?seed=1"]) {
      const game = new Game(id);
      const followHint = (on) => {
        const { action, x, y, direction } = on.hint(0);
        if (action === "swipe") on.swipe(direction);
        else on[action](x, y);
        on.tick(1000);
      };
      followHint(game);
      const [copy, before] = [game.clone(), game.save()];
      assert.ok(copy instanceof Game);
      assert.equal(copy.save(), before);
      followHint(copy);
      assert.equal(game.save(), before);
      followHint(game);
      assert.equal(copy.text(), game.text());
      game.free();
      assert.equal(copy.undo(), !id.startsWith("snake"));
    }
  });

  test("stays usable after many thousands of refusals", () => {
    for (let count = 0; count < 50_000; count++) assert.throws(() => new Game("mines?seed=x"));
    assert.equal(new Game("mines").status(), "playing");
  });
});
