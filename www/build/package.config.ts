// Bundles each of the package's entry points with no names left for an import map to resolve, so
// that a page with no bundler needs one line there. The bindings stay apart, beside their wasm.
import { defineConfig } from "vite";

const BINDINGS = /^#(engine\/)?/;

export default defineConfig({
  build: {
    lib: { entry: { engine: "npm/engine.ts" }, formats: ["es"] },
    outDir: "pkg/lib",
    emptyOutDir: false,
    target: ["es2022", "safari16.4"],
    rolldownOptions: {
      external: BINDINGS,
      output: { paths: (name) => `../${name.replace(BINDINGS, "")}/engine.js` },
      checks: { bundlerTimings: false },
    },
  },
});
