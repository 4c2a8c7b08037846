import { defineConfig } from "vite";
import { chunking } from "./chunks.ts";
import { development } from "./development.ts";
import { failedStart } from "./failed-start.ts";
import { hosting } from "./hosting.ts";
import { licences } from "./licences.ts";
import { preloadGames } from "./preload.ts";
import { serviceWorker } from "./service-worker.ts";

export default defineConfig(({ command }) => ({
  root: "www",
  // Relative addresses let the site work from any sub-path.
  base: "./",
  build: {
    outDir: "../dist",
    emptyOutDir: true,
    target: ["es2022", "safari16.4"],
    assetsInlineLimit: 0,
    // On a busy machine this would warn of the time that the service worker's build takes.
    rolldownOptions: { checks: { bundlerTimings: false }, output: chunking },
    modulePreload: { polyfill: false },
  },
  worker: { format: "es" },
  // Not the port of `fairsquare`, whose service worker would answer in place of this server.
  server: { port: 4245 },
  plugins:
    command === "serve"
      ? [development()]
      : [
          preloadGames(),
          failedStart(),
          hosting(process.env.FAIRSQUARE_SITE),
          licences(),
          serviceWorker(),
        ],
}));
