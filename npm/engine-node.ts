// The package for Node, whose `fetch` cannot read a file.
import { readFileSync } from "node:fs";
import { initSync } from "#full";
import { noteLoaded } from "./guards.js";

export * from "./interface.js";

/** Loads the WebAssembly. Calling it again does no harm. */
export default async function init(): Promise<unknown> {
  const module = readFileSync(new URL("../full/engine_bg.wasm", import.meta.url));
  const loaded = initSync({ module });
  noteLoaded();
  return loaded;
}
