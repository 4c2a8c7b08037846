// The registry. A new game adds one line here, and its script loads when it is opened.
import { codedError } from "./errors";
import type { GameModule } from "./play/contract";
import { loadWords } from "./text";

const loaders = {
  mines: () => import("./mines"),
  sokoban: () => import("./sokoban"),
  slide: () => import("./slide"),
  snake: () => import("./snake"),
} satisfies Record<string, () => Promise<{ default: GameModule }>>;

export type GameName = keyof typeof loaders;

export const gameNames = Object.keys(loaders) as GameName[];

/** Known without a game's script, since a backup's results are merged without it. */
export function isBetterScore(name: string, score: number, other: number): boolean {
  return name === "snake" ? score > other : score < other;
}

export function asGameName(text: string): GameName | undefined {
  return gameNames.find((name) => name === text);
}

export async function loadGame(name: GameName): Promise<GameModule> {
  const [script] = await Promise.all([loaders[name](), loadWords(name)]).catch(() => {
    throw codedError("no-engine");
  });
  return script.default;
}
