// Loading for Node, whose `fetch` cannot read a file.
import { readFileSync } from "node:fs";

type InitSync = (source: { module: Uint8Array }) => unknown;

/** An `init` that first loads each of these folders of `pkg/`, and so leaves nothing to fetch. */
export function fromDisk(init: () => Promise<unknown>, builds: Record<string, InitSync>) {
  return async (): Promise<unknown> => {
    for (const [folder, initSync] of Object.entries(builds)) {
      initSync({ module: readFileSync(new URL(`../${folder}/engine_bg.wasm`, import.meta.url)) });
    }
    return init();
  };
}
