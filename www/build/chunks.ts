// The bundler would cut a game's first script wherever a later one shares a part of it.
// Whole, it takes one request and compresses better.
import type { Rolldown } from "vite";

const IN_A_GAME = /\/(?:www\/games\/|pkg\/presets\/|pkg\/)(\w+)(?:\/.*)?\.[jt]s$/;
const WITH_ALL_WORDS = /\/www\/text\/(plural|device)\.ts$|rolldown\/runtime/;

function isNeededBy(entry: string, id: string, graph: Rolldown.ChunkingContext): boolean {
  const importers = new Set([id]);
  for (const known of importers) {
    if (known.endsWith(entry)) return true;
    for (const importer of graph.getModuleInfo(known)?.importers ?? []) importers.add(importer);
  }
  return false;
}

function gameThatNeeds(id: string, graph: Rolldown.ChunkingContext): string | undefined {
  const game = IN_A_GAME.exec(id)?.[1];
  return game && isNeededBy(`/www/games/${game}/index.ts`, id, graph) ? game : undefined;
}

export const chunking: Rolldown.OutputOptions = {
  codeSplitting: {
    includeDependenciesRecursively: false,
    groups: [
      { name: "index", tags: ["$initial"] },
      { name: "index", test: WITH_ALL_WORDS },
      { name: gameThatNeeds },
    ],
  },
};
