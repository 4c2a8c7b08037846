// The package for a browser or a worker. The build bundles it, so it names no other package.
import load from "#full";
import { noteLoaded } from "./guards.js";

export * from "./interface.js";

/** Loads the WebAssembly. Calling it again does no harm. */
export default async function init(): Promise<unknown> {
  const loaded = await load();
  noteLoaded();
  return loaded;
}
