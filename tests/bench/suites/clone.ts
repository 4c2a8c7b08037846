// Looking ahead in a long game: by `clone()`, and by `restore(save())`.
import { Game } from "fairsquare";
import { printTable, target, timed } from "../report";

const STEPS = 3000;
const COPIES = 500;

function msACopy(copy: () => Game): number {
  const { ms } = timed(() => {
    for (let count = 0; count < COPIES; count++) copy().free();
  });
  return ms / COPIES;
}

export function run(): void {
  const game = new Game("snake?size=29x37&step=1&seed=7");
  for (let step = 0; step < STEPS; step++) {
    const direction = game.hint(0)?.direction;
    if (direction) game.swipe(direction);
    game.tick(1);
  }
  const cloneMs = msACopy(() => game.clone());
  const restoreMs = msACopy(() => Game.restore(game.save()));
  printTable(
    `A copy of Snake after ${game.measures().moves} steps`,
    ["By", "ms", "Target"],
    [
      ["clone()", cloneMs.toFixed(4), target("under 0.1 ms", cloneMs < 0.1)],
      ["restore(save())", restoreMs.toFixed(4), ""],
    ],
  );
}
