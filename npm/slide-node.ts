// `fairsquare/slide` in Node.
import { initSync } from "#engine/slide/package";
import { fromDisk } from "./from-disk.js";
import init from "./slide.js";

export * from "./slide.js";
export default fromDisk(init, { "slide/package": initSync });
