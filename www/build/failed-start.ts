// Adds to `preload.js`, the only script apart from the main one, what to do if that never runs.
import { minifySync, type Plugin } from "vite";

/** Runs in the page, so it may use nothing from outside itself. */
function recoverFromFailedStart(): void {
  // The main script sets the theme before anything else.
  if (document.documentElement.dataset.theme) return;
  if (location.protocol === "file:") {
    // A browser runs no module from a file.
    const note = document.querySelector<HTMLTemplateElement>("#no-server");
    if (note) document.body.replaceChildren(note.content);
    return;
  }
  // The HTTP cache may hold a bad copy of the script, which only the service worker gets past.
  const { serviceWorker } = navigator;
  serviceWorker?.addEventListener("controllerchange", () => location.reload());
  serviceWorker?.register("./sw.js").then(({ active }) => active?.postMessage("repair"));
}

export function failedStart(): Plugin {
  return {
    name: "failed-start",
    enforce: "post",
    generateBundle(_, bundle) {
      const preload = bundle["preload.js"];
      if (preload?.type !== "asset") throw new Error("the build has no preload.js");
      const source = `addEventListener("load",${recoverFromFailedStart});${preload.source}`;
      preload.source = minifySync("preload.js", source).code;
    },
  };
}
