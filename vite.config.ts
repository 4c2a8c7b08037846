import { defineConfig } from "vite";
import { CONTENT_POLICY } from "./lib/policy.ts";
import { serviceWorker } from "./vite.offline.ts";
import { preloadGames } from "./vite.preload.ts";

/** Most chat apps need the whole address of a preview image. */
const site = process.env.FAIRSQUARE_SITE?.replace(/\/?$/, "/") ?? "/";

export default defineConfig({
  root: "www",
  // Relative addresses let the site work from any sub-path.
  base: "./",
  build: {
    outDir: "../dist",
    emptyOutDir: true,
    target: ["es2022", "safari16.4"],
    assetsInlineLimit: 0,
    // On a busy machine this would warn of the time that the service worker's build takes.
    rolldownOptions: { checks: { bundlerTimings: false } },
    modulePreload: { polyfill: false },
  },
  worker: { format: "es" },
  plugins: [
    preloadGames(),
    {
      name: "page-settings",
      transformIndexHtml: {
        order: "pre",
        handler: (html) => html.replace("%CONTENT_POLICY%", CONTENT_POLICY).replace("%SITE%", site),
      },
    },
    serviceWorker(),
  ],
});
