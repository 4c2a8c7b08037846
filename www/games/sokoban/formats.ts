// What Sokoban stores, for backups.
import { covers, packs } from "./packs/stores";
import { solutions } from "./solutions";

export default [solutions, packs, covers];
