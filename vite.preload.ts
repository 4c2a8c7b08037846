// The page would learn which words it needs, and which game, only once the main script
// has run, a round trip late. This writes a tiny script that asks for them at once.
import type { Plugin, Rolldown } from "vite";

const FILE_NAME = "preload.js";

/** Runs in the page, so it may use nothing from outside itself. */
function preloadLinkedGame(scripts: Record<string, string[]>): void {
  const game = /^#(\w+)/.exec(location.hash)?.[1];
  const language = navigator.language.startsWith("zh") ? "zh" : "en";
  for (const href of [`${language}/shell`, `${game}/index`, `${language}/${game}`].flatMap(
    (key) => scripts[key] ?? [],
  )) {
    document.head.append(
      Object.assign(document.createElement("link"), { rel: "modulepreload", href }),
    );
  }
}

/** The files of each game's `<game>/index` and of its words, such as `en/<game>`. */
function scriptsOf(bundle: Rolldown.OutputBundle): Record<string, string[]> {
  const chunks = Object.values(bundle).filter((file) => file.type === "chunk");
  const entry = chunks.find((chunk) => chunk.isEntry)?.fileName;
  const scripts: Record<string, string[]> = {};
  for (const chunk of chunks.filter((candidate) => !candidate.isEntry)) {
    for (const source of chunk.moduleIds) {
      const key = /www\/(?:text\/)?(\w+\/index|(?:en|zh)\/\w+)\.ts$/.exec(source)?.[1];
      if (key) scripts[key] = [chunk.fileName, ...chunk.imports.filter((file) => file !== entry)];
    }
  }
  return scripts;
}

export function preloadGames(): Plugin {
  return {
    name: "preload-games",
    transformIndexHtml: () => [
      { tag: "script", attrs: { async: true, src: `./${FILE_NAME}` }, injectTo: "head" },
    ],
    generateBundle(_, bundle) {
      const source = `(${preloadLinkedGame})(${JSON.stringify(scriptsOf(bundle))})`;
      this.emitFile({ type: "asset", fileName: FILE_NAME, source });
    },
  };
}
