// `fairsquare/snake` in Node.
import { initSync } from "#engine/snake/package";
import { fromDisk } from "./from-disk.js";
import init from "./snake.js";

export * from "./snake.js";
export default fromDisk(init, { "snake/package": initSync });
