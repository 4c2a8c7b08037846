import { loadWords } from "../../text";

const files = {
  en: () => import("./en"),
  zh: () => import("./zh"),
  "zh-Hant": () => import("./zh-Hant"),
};

/** The words of the screens that are not in the first download. */
export function loadScreenWords(): Promise<void> {
  return loadWords((language) => files[language]());
}
