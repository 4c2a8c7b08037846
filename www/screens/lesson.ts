// The screen of one of a game's lessons.
import { asGameName, type GameName } from "../catalog";
import { codedError } from "../errors";
import { LEARN } from "../links/addresses";
import type { Learning } from "../play/learning";
import { loadGame } from "../play/load-game";
import { GameScreen } from "../play/screen";

const ofGames = import.meta.glob<Learning>("../games/*/learning/index.ts", { import: "default" });

/** Nothing for a game that has no lessons. */
export function learningOf(name: GameName): (() => Promise<Learning>) | undefined {
  return ofGames[`../games/${name}/learning/index.ts`];
}

export async function lessonScreen(address: string, signal: AbortSignal): Promise<HTMLElement> {
  const [game = "", topic = ""] = address.slice(LEARN.length).split("/");
  const name = asGameName(game);
  const load = name && learningOf(name);
  if (!name || !load) throw codedError("unknown-game");
  const [module, learning] = await Promise.all([loadGame(name), load()]);
  signal.throwIfAborted();
  const screen = new GameScreen(name, module, signal);
  const start = await learning.lesson(screen, topic);
  signal.throwIfAborted();
  screen.show(start);
  return screen.root;
}
