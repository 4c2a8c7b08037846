// The shell's words and this game's. The game is loaded together with its words.
import { t as shell } from "../../../text";
import type { words } from "./en";

export const t = shell as typeof shell & typeof words;
