// What Sokoban stores, for the registry of stored kinds.
import { drafts } from "./editor/store";
import { covers, packs } from "./packs/stores";
import { solutions } from "./solutions";
import { bookmarks, shortenings } from "./study/stores";

export default [solutions, shortenings, bookmarks, packs, covers, drafts];
