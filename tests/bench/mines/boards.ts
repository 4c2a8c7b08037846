// Layouts and positions for the Minesweeper benchmark, worked out apart from the engine.
import { Game } from "fairsquare";

/** Whether each cell is a mine, from the id of a game that has started. */
export function layoutOf(id: string): boolean[] {
  const digits = [...(new URLSearchParams(id).get("layout") ?? "")];
  return digits.flatMap((digit) =>
    [8, 4, 2, 1].map((bit) => (Number.parseInt(digit, 16) & bit) > 0),
  );
}

/** A cell and its neighbours. */
function block(place: number, width: number, height: number): number[] {
  const near = (at: number, side: number) =>
    [at - 1, at, at + 1].filter((to) => to >= 0 && to < side);
  const rows = near(Math.floor(place / width), height);
  return rows.flatMap((y) => near(place % width, width).map((x) => y * width + x));
}

/** The openings, plus the numbers that touch no opening. */
export function threeBv(layout: readonly boolean[], width: number, height: number): number {
  const around = (place: number) => block(place, width, height);
  const isZero = (place: number) => !around(place).some((near) => layout[near]);
  const safe = [...Array(width * height).keys()].filter((place) => !layout[place]);
  const zeros = new Set(safe.filter(isZero));
  let digs = safe.filter((place) => !around(place).some((near) => zeros.has(near))).length;
  for (const first of zeros) {
    digs++;
    const opening = [first];
    for (const zero of opening) opening.push(...around(zero).filter((near) => zeros.delete(near)));
  }
  return digs;
}

/** Clues strewn over a board, as play never leaves them: the worst case for counting. */
export function* hostilePositions(): Generator<{ name: string; board: string; mines: number }> {
  const patterns: Record<string, (x: number, y: number) => boolean> = {
    "every other row and column": (x, y) => x % 2 === 1 && y % 2 === 1,
    "one cell in five": (x, y) => (x + 2 * y) % 5 === 0,
    "one cell in four, at random": (x, y) => Math.abs(Math.sin(x * 127 + y * 311) * 4e4) % 1 < 0.25,
    "every fourth row": (_, y) => y % 4 === 1,
  };
  for (const [width, height, mines] of [
    [30, 16, 99],
    [100, 100, 2000],
  ] as const) {
    const game = new Game(
      `mines?size=${width}x${height}&mines=${mines}&deal=random&seed=1&start=0`,
    );
    const layout = layoutOf(game.id());
    game.free();
    for (const [pattern, isShown] of Object.entries(patterns)) {
      const symbol = (x: number, y: number) => {
        const place = y * width + x;
        if (layout[place] || !isShown(x, y)) return "H";
        return block(place, width, height).filter((near) => layout[near]).length;
      };
      const row = (y: number) => Array.from({ length: width }, (_, x) => symbol(x, y)).join("");
      const board = Array.from({ length: height }, (_, y) => row(y)).join("\n");
      yield { name: `${width}x${height}, ${pattern}`, board, mines };
    }
  }
}
