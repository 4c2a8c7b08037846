// `fairsquare/mines` in Node.
import { initSync } from "#engine/mines/package";
import { fromDisk } from "./from-disk.js";
import init from "./mines.js";

export * from "./mines.js";
export default fromDisk(init, { "mines/package": initSync });
