// Bundles each of the package's entry points with no names left for an import map to resolve, so
// that a page with no bundler needs one line there. The bindings stay apart, beside their wasm.
import { readdirSync } from "node:fs";
import { defineConfig } from "vite";

const BINDINGS = /^#(engine\/)?/;
const entries = ["engine", ...readdirSync("www/games")].map((name) => `npm/${name}.ts`);

export default defineConfig({
  build: {
    lib: { entry: entries, fileName: (_, name) => `${name}.js`, formats: ["es"] },
    outDir: "pkg/lib",
    emptyOutDir: false,
    target: ["es2022", "safari16.4"],
    rolldownOptions: {
      external: BINDINGS,
      output: {
        chunkFileNames: "shared.js",
        paths: (name) => `../${name.replace(BINDINGS, "")}/engine.js`,
      },
      checks: { bundlerTimings: false },
    },
  },
});
