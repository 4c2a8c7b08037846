import { loadWords } from "..";

const files = {
  en: () => import("./en"),
  zh: () => import("./zh"),
  "zh-Hant": () => import("./zh-Hant"),
};

/** The words for what is pasted or opened, and for where the trouble in it is. */
export function loadReadingWords(): Promise<void> {
  return loadWords((language) => files[language]());
}
