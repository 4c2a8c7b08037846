// Builds our own service worker, and writes into it the site's files and the hash of each.
import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import type { Plugin } from "vite";
import { VitePWA } from "vite-plugin-pwa";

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
      manifestTransforms: [
        (files) => ({ manifest: files.map((file) => ({ ...file, revision: sha256Of(file.url) })) }),
      ],
      rollupFormat: "iife",
      buildPlugins: { vite: [{ name: "quiet", config: () => ({ logLevel: "warn" }) }] },
    },
  });
  return [findSite, ...buildWorker];
}
