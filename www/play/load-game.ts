// Downloads a game's script, words and engine side by side.
import { asGameName, type GameName, loadGameScript, loadGameWords } from "../catalog";
import { codedError } from "../errors";
import { compileEngine } from "../worker/engines";
import type { GameModule } from "./contract";

const loading = new Map<GameName, Promise<GameModule>>();

export async function loadGame(name: GameName): Promise<GameModule> {
  const module = loading.get(name) ?? startEngine(name);
  loading.set(name, module);
  try {
    await Promise.all([module, loadGameWords(name)]);
    return module;
  } catch {
    loading.delete(name);
    throw codedError("no-engine");
  }
}

async function startEngine(name: GameName): Promise<GameModule> {
  const [script, wasm] = await Promise.all([loadGameScript(name), compileEngine(name)]);
  const module = script.default as GameModule;
  await module.engine.default({ module_or_path: wasm });
  return module;
}

/**
 * The game whose engine reads a `challenge/<game>/…` or `replay/<game>/…` address. Any engine can
 * tell whether one of an unknown game is damaged or from a newer release.
 */
export function readerOf(address: string): GameName {
  return asGameName(address.split("/")[1] ?? "") ?? "slide";
}
