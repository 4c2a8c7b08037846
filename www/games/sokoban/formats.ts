// What a backup merges of Sokoban's.
import { bests } from "./bests";
import { solutions } from "./solutions";

export default [bests.format, solutions.format];
