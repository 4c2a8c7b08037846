// Drills, reviews and exports, which only the page asks of the engine.
import assert from "node:assert/strict";
import { before, test } from "node:test";
import init, { Game, mineOdds, readBoard } from "fairsquare";
import * as engine from "../../pkg/full/engine.js";

before(init);

test("every lesson has drills whose answer the exact odds confirm", () => {
  for (const lesson of engine.minesPresets().lessons) {
    const ids = new Set();
    for (let seed = 0; seed < 5; seed++) {
      const { id, moves, advice } = engine.minesDrill(lesson, seed);
      const game = new Game(id);
      for (const move of moves) engine.playMove(game, move);
      const { x, y } = advice.cell;
      const isMine = advice.reason.endsWith("-mine");
      const { width, mines } = game.view();
      assert.equal(advice.pattern, lesson);
      assert.equal(mineOdds(game.text(), mines)[y * width + x], Number(isMine), id);
      assert.equal(engine.minesJudge(game, x, y, isMine), "proved");
      assert.equal(engine.minesJudge(game, x, y, !isMine), "disproved");
      ids.add(id);
    }
    assert.equal(ids.size, 5);
  }
});

const opened = (text) => new Game(readBoard(new TextEncoder().encode(text)));
const kindsIn = (game) =>
  engine
    .minesReview(game, 5000)
    .moments.map(({ kind, entries, isFatal }) => [kind, entries, isFatal]);

test("a review marks wrong flags, needless guesses and long thinks, undone ones too", () => {
  // 5x4, with mines at (2,2) and (4,3).
  const game = opened("5x4:0,0,u00081");
  game.hold(2, 3);
  game.hold(2, 3);
  game.click(4, 3);
  game.undo();
  game.tick(9000);
  game.click(2, 3);
  game.click(3, 3);
  assert.equal(game.status(), "won");
  assert.deepEqual(kindsIn(game), [
    ["wrong-flag", 0, false],
    ["needless-guess", 2, true],
    ["long-think", 4, false],
  ]);
});

test("a coin toss is a forced guess, and its board is known to need one", () => {
  const game = opened("4x2:0,0,u10");
  assert.equal(engine.minesNeedsNoGuess(game, 1000), false);
  assert.equal(engine.minesNeedsNoGuess(opened("5x4:0,0,u00081"), 1000), true);
  assert.equal(engine.minesAdvice(game, 50).tactic, "coin-toss");
  assert.equal(engine.minesJudge(game, 3, 1, false), "unproved");
  game.click(3, 1);
  assert.deepEqual(kindsIn(game), [["forced-guess", 0, false]]);
});

test("what is exported reads back as the same mines", () => {
  for (const size of ["9x9", "30x16", "7x5", "100x100"]) {
    const game = new Game(`mines?size=${size}&seed=2&start=17`);
    const { mbf, tatham } = engine.minesExport(game);
    assert.equal(opened(tatham).id(), game.id());
    const layoutOf = (id) => id.split("layout=")[1];
    assert.equal(layoutOf(readBoard(Uint8Array.from(mbf))), layoutOf(game.id()));
  }
});
