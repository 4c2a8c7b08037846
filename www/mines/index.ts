import { Game, minesView, playMove } from "#play";
import type { GameModule } from "../play/contract";
import { formatClock } from "../text";
import { runJob } from "../worker/client";
import { keyOf, nameOf } from "./modes";
import { MinesScreen } from "./view";

/** For an id that fixes the first dig of a large or dense board, but not its mines. */
async function dealSlowly(id: string, signal: AbortSignal): Promise<string | undefined> {
  const options = new URLSearchParams(id.slice(id.indexOf("?")));
  const start = Number(options.get("start"));
  options.delete("start");
  const game = new Game(`mines?${options}`);
  try {
    const { width, height, mines, seed } = minesView(game);
    const move = await runJob("minesFirstDig", [width, height, mines, seed, start], { signal });
    if (move === undefined) return undefined;
    playMove(game, move);
    return game.id();
  } finally {
    game.free();
  }
}

const module: GameModule = {
  firstId: () => "mines",
  practiceId: "mines?size=6x6&mines=9&seed=1",
  // The mines depend on the first dig, so the day's deal makes it for everyone.
  dailyId: (seed) => `mines?size=9x12&mines=22&seed=${seed}&start=49`,
  dealSlowly,
  mount: (table) => new MinesScreen(table),
  modeOf: (game) => keyOf(minesView(game)),
  modeName: nameOf,
  formatScore: formatClock,
  hasSecrets: true,
};

export default module;
