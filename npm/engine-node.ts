// `fairsquare` in Node.
import { initSync as files } from "#engine/files";
import { initSync as full } from "#full";
import init from "./engine.js";
import { fromDisk } from "./from-disk.js";

export * from "./engine.js";
export default fromDisk(init, { full, files });
