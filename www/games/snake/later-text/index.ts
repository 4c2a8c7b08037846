import { loadWords } from "../../../text";

const files = {
  en: () => import("./en"),
  zh: () => import("./zh"),
  "zh-Hant": () => import("./zh-Hant"),
};

/** The words that a plain game can start without, which are not in the first download. */
export function loadLaterWords(): Promise<void> {
  return loadWords((language) => files[language]());
}
