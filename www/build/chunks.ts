// Each game has a script for play, one for learning and one for its sheets. The shell has one for
// play, and one for each group of other screens. The bundler would cut wherever two share a part.
import type { Rolldown } from "vite";

const IN_A_GAME =
  /\/(?:www\/games\/|pkg\/presets\/|pkg\/)(\w+)(?:\/.*)?\.(?:[jt]sx?|css|svg\?inline)$/;
/** Words are downloaded in one language. */
const APART = /\/(?:www|games\/\w+)\/text\/(?:en|zh|zh-Hant)\.ts$|\/games\/\w+\/text\/index\.ts$/;
const WITH_ALL_WORDS = /\/www\/text\/(plural|device)\.ts$|rolldown\/runtime/;

/** A part of the shell goes in the first of these scripts whose users need it. */
const USERS_OF_SCRIPTS = {
  index: "games/\\w+/index",
  challenge: "screens/challenge",
  watching: "(screens/watching|games/\\w+/learning/index)",
  home: "screens/home-and-days",
  personal: "(screens/personal|games/\\w+/sheets)",
};

function isNeededBy(entry: RegExp, id: string, graph: Rolldown.ChunkingContext): boolean {
  const importers = new Set([id]);
  for (const known of importers) {
    if (entry.test(known)) return true;
    for (const importer of graph.getModuleInfo(known)?.importers ?? []) importers.add(importer);
  }
  return false;
}

function scriptOf(id: string, graph: Rolldown.ChunkingContext): string | undefined {
  const game = IN_A_GAME.exec(id)?.[1];
  if (APART.test(id)) return undefined;
  const isNeededIn = (file: string) => isNeededBy(new RegExp(`/www/${file}\\.tsx?$`), id, graph);
  // Screens that load no game download its description, which must not import the game's script.
  if (game && isNeededIn(`games/${game}/describe`)) return `${game}-describe`;
  if (game && isNeededIn(`games/${game}/index`)) return game;
  if (game && isNeededIn(`games/${game}/learning/index`)) return `${game}-learning`;
  if (game && isNeededIn(`games/${game}/sheets`)) return `${game}-sheets`;
  if (game) return undefined;
  return Object.entries(USERS_OF_SCRIPTS).find(([, users]) => isNeededIn(users))?.[0];
}

export const chunking: Rolldown.OutputOptions = {
  codeSplitting: {
    includeDependenciesRecursively: false,
    groups: [
      {
        name: (id, graph) =>
          isNeededBy(/\/www\/main\.ts$/, id, graph) || WITH_ALL_WORDS.test(id)
            ? "index"
            : scriptOf(id, graph),
      },
      { name: "index", tags: ["$initial"] },
    ],
  },
};
