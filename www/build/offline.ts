// Builds our own service worker, and writes into it the site's files and the hash of each.
import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import { minifySync, type Plugin } from "vite";
import { VitePWA } from "vite-plugin-pwa";
import { HEADERS_FILE } from "./hosting.ts";

/**
 * A bad copy of the main script, in the HTTP cache or in ours, keeps the page from ever asking for
 * the repair. This asks in its place. It runs in the page, so it may use nothing from outside.
 */
function rescueStuckPage(): void {
  const patienceMs = 5000;
  const rescue = async () => {
    const isStuck = document.querySelector(".waiting") !== null;
    if (isStuck) (await navigator.serviceWorker.register("./sw.js")).active?.postMessage("repair");
  };
  setTimeout(() => rescue().catch(() => {}), patienceMs);
}

/** A browser runs no module from a file. This too runs in the page. */
function explainFile(): void {
  if (location.protocol !== "file:") return;
  addEventListener("load", () => {
    const note = document.querySelector<HTMLTemplateElement>("#no-server");
    if (note) document.body.replaceChildren(note.content);
  });
}

/** The preload script is the only one that runs apart from the main script. */
const addRescue: Plugin = {
  name: "add-rescue",
  enforce: "post",
  generateBundle(_, bundle) {
    const preload = bundle["preload.js"];
    if (preload?.type !== "asset") throw new Error("the build has no preload.js");
    const source = `(${explainFile})();${preload.source};(${rescueStuckPage})()`;
    preload.source = minifySync("preload.js", source).code;
  },
};

export function serviceWorker(): Plugin[] {
  let site = "";
  const findSite: Plugin = {
    name: "find-site",
    configResolved({ root, build }) {
      site = resolve(root, build.outDir);
    },
  };
  // The plugin's own revisions are MD5, which a browser cannot compute.
  const sha256Of = (url: string) =>
    createHash("sha256")
      .update(readFileSync(resolve(site, url)))
      .digest("base64");
  const buildWorker = VitePWA({
    strategies: "injectManifest",
    srcDir: "offline/worker",
    filename: "sw.ts",
    injectRegister: false,
    manifest: false,
    injectManifest: {
      globPatterns: ["**/*"],
      // The full engine is stored however large it is, as it is when built with `--quick`.
      maximumFileSizeToCacheInBytes: Number.MAX_SAFE_INTEGER,
      globIgnores: [HEADERS_FILE],
      manifestTransforms: [
        (files) => ({ manifest: files.map((file) => ({ ...file, revision: sha256Of(file.url) })) }),
      ],
      rollupFormat: "iife",
      buildPlugins: { vite: [{ name: "quiet", config: () => ({ logLevel: "warn" }) }] },
    },
  });
  return [findSite, addRescue, ...buildWorker];
}
