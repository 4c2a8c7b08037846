// Whether watching a run on a board would cost the player a record that they may be after.
import type { Game } from "#full";
import { noteOn } from "../storage/boards";
import { dayOf } from "../storage/daily-results";
import { readOrWarn } from "../storage/outbox";
import { slotsOf } from "../storage/saves";
import { recogniseDaily } from "./daily/daily-board";
import { boardKeysOf } from "./help";
import type { GameScreen } from "./screen";
import { withGame } from "./with-game";

/** Whether help could cost a record: on a daily that is not done, or a board with an attempt under way. Frees the game. */
export async function isRecordAtStake({ name, module, signal }: GameScreen, run: Game) {
  const { engine } = module;
  const { game, day } = await recogniseDaily(name, module, run, signal);
  const { helpSticks } = engine.boardOf(game);
  const key = withGame(game, () => boardKeysOf(engine, game).at(-1) ?? "");
  return readOrWarn(async (entries) => {
    if (!helpSticks || (await noteOn(entries, name, key)).isHelped) return false;
    if (day) return !(await dayOf(entries, day))?.games[name];
    const slots = await slotsOf(entries, name);
    return slots.some(({ state, boardKeys }) => state === "underway" && boardKeys.includes(key));
  });
}
