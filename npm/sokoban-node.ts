// `fairsquare/sokoban` in Node.
import { initSync } from "#engine/sokoban/package";
import { fromDisk } from "./from-disk.js";
import init from "./sokoban.js";

export * from "./sokoban.js";
export default fromDisk(init, { "sokoban/package": initSync });
