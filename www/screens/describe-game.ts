// A game's modes and scores in words, for the screens that load no wasm.
import { type GameName, loadGameWords } from "../catalog";
import { codedError } from "../errors";
import type { GameDescription } from "../play/contract";

export async function describeGame(name: GameName): Promise<GameDescription> {
  const loading = Promise.all([import(`../games/${name}/describe.ts`), loadGameWords(name)]);
  const [script] = await loading.catch(() => {
    throw codedError("no-engine");
  });
  return script.default;
}
