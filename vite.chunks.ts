// The bundler would cut a game's first script wherever a later one shares a part of it.
// Whole, it takes one request and compresses better.
import type { Rolldown } from "vite";

const IN_A_GAME = /\/(?:www\/games|pkg)\/(\w+)\/.*\.[jt]s$/;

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
  // Records asks every game for its description, and for nothing else.
  if (!game || isNeededBy("/describe.ts", id, graph)) return undefined;
  return isNeededBy(`/www/games/${game}/index.ts`, id, graph) ? game : undefined;
}

export const chunking: Rolldown.OutputOptions = {
  codeSplitting: {
    includeDependenciesRecursively: false,
    groups: [{ name: "index", tags: ["$initial"] }, { name: gameThatNeeds }],
  },
};
