import type { Game } from "#full";
import { codeOf } from "../errors";
import { ask } from "../worker/client";
import type { GameModule } from "./contract";

/** Deals here when that is quick, and through the worker when the engine asks for it. */
export async function deal(
  { engine, spellOut }: GameModule,
  id: string,
  signal: AbortSignal,
): Promise<Game | undefined> {
  try {
    return new engine.Game(id);
  } catch (error) {
    if (codeOf(error) !== "needs-solvers") throw error;
    const speltOut = await spellOut?.(id);
    if (speltOut) return new engine.Game(speltOut);
    const save = await ask("dealAsSave", [id], { signal });
    return save === undefined ? undefined : engine.Game.restore(save);
  }
}
