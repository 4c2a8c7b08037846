// The four small entry points, and what a painter gets from `view()`.
import assert from "node:assert/strict";
import { before, test } from "node:test";
import init, { Game } from "fairsquare";

const IDS = {
  mines: ["mines?seed=1&start=40", "mines?size=16x16&logic=deep&seed=1&start=0"],
  sokoban: ["sokoban?level=120", "sokoban?round=3&seed=1", "sokoban?grade=medium&seed=1"],
  slide: ["slide?size=5x3&seed=1", "slide?size=3x3&relay=1&seed=1"],
  snake: ["snake?stage=24&seed=1", "snake?maze=mill&apples=3&twist=portals&seed=1"],
};

before(() => init());

for (const [name, ids] of Object.entries(IDS)) {
  test(`fairsquare/${name} plays any id of its game as the whole package does`, async () => {
    const small = await import(`fairsquare/${name}`);
    assert.deepEqual(Object.keys(small), ["Game", "default"]);
    assert.throws(() => new small.Game(name), { code: "not-loaded" });
    await small.default();
    for (const id of [...ids, `daily/2027-03-06/${name}`]) {
      const [game, whole] = [new small.Game(id), new Game(id)];
      for (const each of [game, whole]) {
        for (const direction of ["up", "left", "down"]) each.swipe(direction);
        each.tick(500);
      }
      assert.equal(game.view().game, name);
      assert.deepEqual(game.view(), whole.view(), id);
      assert.equal(Game.restore(game.save()).text(), whole.text());
      assert.equal(game.hint, undefined);
      game.free();
      assert.throws(() => game.view(), { code: "freed" });
    }
  });
}

test("a view shows what the text shows, and whether there is a move to undo or redo", () => {
  const level = new Game("sokoban?board=######|#@$ .#|######");
  assert.equal(level.drag(2, 1, 1, 1), false);
  assert.equal(level.drag(2, 1, 3, 1), true);
  const { keeper, boxes, cells, width, height, canUndo, canRedo } = level.view();
  assert.deepEqual(
    { keeper, boxes, width, height, canUndo, canRedo },
    {
      keeper: { x: 2, y: 1 },
      boxes: [{ x: 3, y: 1 }],
      width: 6,
      height: 3,
      canUndo: true,
      canRedo: false,
    },
  );
  assert.deepEqual([...cells.subarray(8, 11)], [2, 10, 6]);
  level.undo();
  assert.deepEqual([level.view().canUndo, level.view().canRedo], [false, true]);

  assert.deepEqual(new Game("slide?board=1 2/0 3").view().tiles, [1, 2, 0, 3]);

  const mines = new Game("mines?seed=1&start=40");
  assert.equal(mines.view().cells, mines.text().replaceAll("\n", ""));

  const snake = new Game("snake?seed=1");
  const symbols = snake.text().replaceAll("\n", "");
  assert.match(
    snake
      .view()
      .body.map((place) => symbols[place])
      .join(""),
    /^Oo+$/,
  );
  assert.equal(symbols[snake.view().apples[0].spot], "*");
});

test("a restart is a new game on the same board, and leaves the old one as it was", () => {
  for (const [id] of Object.values(IDS)) {
    const game = new Game(id);
    const start = game.text();
    const { action, x, y, direction } = game.hint(0);
    if (action === "swipe") game.swipe(direction);
    else game[action](x, y);
    game.tick(1000);
    const played = game.save();
    const again = game.restart();
    assert.notEqual(game.text(), start);
    assert.equal(game.save(), played);
    game.free();
    assert.deepEqual([again.text(), again.measures().timeMs], [start, 0], id);
  }
});

test("a first frame's negative time counts as none", () => {
  const game = new Game("slide?board=1 2 3/4 0 6/7 5 8");
  game.swipe("up");
  game.tick(20);
  assert.equal(game.tick(-3), false);
  assert.equal(game.measures().timeMs, 20);
});
