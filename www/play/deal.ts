import type { Game } from "#full";
import type { GameName } from "../catalog";
import { ask } from "../worker/client";
import type { GameModule } from "./contract";

/** Deals on the page when that is quick, and otherwise on the same wasm in a worker. */
export async function deal(
  name: GameName,
  { engine }: GameModule,
  id: string,
  signal: AbortSignal,
): Promise<Game | undefined> {
  if (!engine.isSlowToDeal(id)) return new engine.Game(id);
  const save = await ask("dealAsSave", [id], { signal, engine: name });
  return save === undefined ? undefined : engine.Game.restore(save);
}
