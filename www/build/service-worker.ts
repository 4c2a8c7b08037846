// Builds the service worker, with the list of the finished site's files for Workbox to store.
import { createHash } from "node:crypto";
import { readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join, resolve, sep } from "node:path";
import { build, type Plugin } from "vite";
import { HOST_FILES } from "./hosting.ts";

export function serviceWorker(): Plugin {
  return {
    name: "service-worker",
    async writeBundle({ dir = "" }) {
      const pageRevision = markPage(join(dir, "index.html"));
      await build({
        configFile: false,
        logLevel: "warn",
        define: {
          PRECACHE_ENTRIES: JSON.stringify(precacheEntries(dir)),
          PAGE_REVISION: JSON.stringify(pageRevision),
        },
        build: {
          outDir: dir,
          emptyOutDir: false,
          target: this.environment.config.build.target,
          rolldownOptions: {
            input: resolve("www/offline/worker/sw.ts"),
            output: { format: "iife", entryFileNames: "sw.js" },
          },
        },
      });
    },
  };
}

/**
 * Writes the page's hash at its end, and returns it. That names the build, since the hashed names
 * in the page cover every file that they lead to.
 */
function markPage(path: string): string {
  const html = readFileSync(path, "utf8");
  const revision = createHash("sha256").update(html).digest("hex").slice(0, 16);
  const mark = `<template data-revision="${revision}"></template>`;
  writeFileSync(path, html.replace("</body>", `${mark}</body>`));
  return revision;
}

function precacheEntries(site: string) {
  return readdirSync(site, { recursive: true, encoding: "utf8" })
    .filter((path) => statSync(join(site, path)).isFile() && !HOST_FILES.includes(path))
    .sort()
    .map((path) => {
      const contents = readFileSync(join(site, path));
      const hash = createHash("sha256").update(contents).digest("base64");
      // A host may add to HTML, as Netlify does.
      const integrity = path.endsWith(".html") ? undefined : `sha256-${hash}`;
      return { url: path.replaceAll(sep, "/"), revision: hash.slice(0, 12), integrity };
    });
}
