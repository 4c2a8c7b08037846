// The page would learn which words it needs, and which game, only once the main script
// has run, a round trip late. This writes a tiny script that asks for them at once.
import type { Plugin, Rolldown } from "vite";
import { languageFor } from "../language.ts";

const FILE_NAME = "preload.js";

/** Runs in the page, so it may use nothing from outside itself. */
function preloadLinkedGame(files: Record<string, string[]>, language: string): void {
  const game = /^#(?:daily\/.*\/)?(\w+)/.exec(location.hash)?.[1];
  for (const href of [language, game, `${game}/${language}`].flatMap(
    (key) => files[`${key}`] ?? [],
  )) {
    const kind = href.endsWith(".js") ? { rel: "modulepreload" } : { rel: "preload", as: "fetch" };
    document.head.append(Object.assign(document.createElement("link"), kind, { href }));
  }
}

/** The files of each language (`en`), each game (`mines`) and each game's words (`mines/en`). */
function filesOf(bundle: Rolldown.OutputBundle): Record<string, string[]> {
  const outputs = Object.values(bundle);
  const chunks = outputs.filter((file) => file.type === "chunk");
  const entry = chunks.find((chunk) => chunk.isEntry);
  const inPage = [entry?.fileName, ...(entry?.imports ?? [])];
  const files: Record<string, string[]> = {};
  for (const chunk of chunks) {
    for (const source of chunk.moduleIds) {
      const found = /www\/(?:games\/(\w+)\/)?(?:index|text\/(en|zh|zh-Hant))\.ts$/.exec(source);
      const key = found?.slice(1).filter(Boolean).join("/");
      if (key)
        files[key] = [chunk.fileName, ...chunk.imports].filter((file) => !inPage.includes(file));
    }
  }
  for (const asset of outputs.filter((file) => file.type === "asset")) {
    const game = /pkg\/(\w+)\/engine_bg\.wasm$/.exec(asset.originalFileNames.join())?.[1];
    if (game) files[game]?.push(asset.fileName);
  }
  return files;
}

export function preloadGames(): Plugin {
  return {
    name: "preload-games",
    transformIndexHtml: () => [
      { tag: "script", attrs: { async: true, src: `./${FILE_NAME}` }, injectTo: "head" },
    ],
    generateBundle(_, bundle) {
      const language = `(${languageFor})(navigator.languages)`;
      const source = `(${preloadLinkedGame})(${JSON.stringify(filesOf(bundle))},${language})`;
      this.emitFile({ type: "asset", fileName: FILE_NAME, source });
    },
  };
}
