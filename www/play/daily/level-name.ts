import { t, wordsFor } from "../../text";

/** The name that the engine gave a day's level, in the player's language. */
export function levelName(title: string): string {
  return t.days.levelName(title.split(" ").map((word) => wordsFor(word, t.days.levelWords)));
}
