// Bundles the package's browser entry with its dependencies, so that a page with no bundler
// needs one line in its import map. The bindings stay apart, beside their wasm.
import { defineConfig } from "vite";

export default defineConfig({
  build: {
    lib: { entry: "npm/engine.ts", formats: ["es"], fileName: "engine" },
    outDir: "pkg/lib",
    emptyOutDir: false,
    target: ["es2022", "safari16.4"],
    rolldownOptions: {
      external: ["#full"],
      output: { paths: { "#full": "../full/engine.js" } },
      checks: { bundlerTimings: false },
    },
  },
});
