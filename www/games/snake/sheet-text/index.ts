import { loadWords } from "../../../text";

const files = {
  en: () => import("./en"),
  zh: () => import("./zh"),
  "zh-Hant": () => import("./zh-Hant"),
};

/** The words of the sheets and the way out, which are not in the first download. */
export function loadSheetWords(): Promise<void> {
  return loadWords((language) => files[language]());
}
