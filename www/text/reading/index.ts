import { loadWords } from "..";

/** The words for what is pasted or opened, and for where the trouble in it is. */
export function loadReadingWords(): Promise<void> {
  return loadWords((language) => (language === "zh" ? import("./zh") : import("./en")));
}
