import assert from "node:assert/strict";
import { test } from "node:test";
import { diagrams } from "../../www/games/mines/learning/diagrams";

test("each lesson's picture marks exactly the cells that its numbers prove", () => {
  for (const [lesson, rows] of Object.entries(diagrams)) {
    const cells = rows.flatMap((row, y) => [...row].map((sign, x) => ({ sign, x, y })));
    const those = (signs) => cells.filter(({ sign }) => signs.includes(sign));
    const hidden = those("HSM");
    const touch = (one, other) =>
      Math.max(Math.abs(one.x - other.x), Math.abs(one.y - other.y)) < 2;
    const layouts = Array.from({ length: 2 ** hidden.length }, (_, bits) => [
      ...those("F"),
      ...hidden.filter((_, place) => (bits >> place) & 1),
    ]).filter(
      (mines) =>
        (lesson !== "counting" || mines.length === 1) &&
        those("123").every(
          (clue) => mines.filter((mine) => touch(mine, clue)).length === Number(clue.sign),
        ),
    );
    assert.notEqual(layouts.length, 0, lesson);
    for (const cell of hidden) {
      const mined = layouts.filter((mines) => mines.includes(cell)).length;
      assert.equal(cell.sign, { 0: "S", [layouts.length]: "M" }[mined] ?? "H", lesson);
    }
  }
});
