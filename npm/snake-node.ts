// `fairsquare/snake` in Node.
import { initSync } from "#engine/snake";
import { fromDisk } from "./from-disk.js";
import init from "./snake.js";

export * from "./snake.js";
export default fromDisk(init, { snake: initSync });
