// The editor's words. They come with its script, so that no link to a level downloads them.
import { currentLanguage } from "../../../../text";
import { t } from "../../text";
import { words as en } from "./en";
import { words as zh } from "./zh";
import { words as zhHant } from "./zh-Hant";

const byLanguage = { en, zh, "zh-Hant": zhHant };

/** Includes the words that the editor shares with the list of the player's levels. */
export function editorWords() {
  return { ...t.editor, ...byLanguage[currentLanguage()] };
}
