import type { Game } from "#full";
import type { GameName } from "../catalog";
import { ask } from "../worker/client";
import type { GameModule } from "./contract";

/**
 * A slow deal runs on the same wasm in a worker, so that the screen does not freeze. Before a
 * visit's first screen there is none to freeze, and a worker would only add to the wait.
 */
export async function deal(
  name: GameName,
  { engine }: GameModule,
  id: string,
  signal: AbortSignal,
): Promise<Game | undefined> {
  const isScreenShown = document.querySelector("main") !== null;
  if (!isScreenShown || !engine.isSlowToDeal(id)) return new engine.Game(id);
  const save = await ask("dealAsSave", [id], { signal, engine: name });
  return save === undefined ? undefined : engine.Game.restore(save);
}
