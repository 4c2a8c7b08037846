import { loadWords } from "../../text";

const files = {
  en: () => import("./en"),
  zh: () => import("./zh"),
  "zh-Hant": () => import("./zh-Hant"),
};

/** The words of results, replays and races, none of which is in the first download. */
export function loadResultWords(): Promise<void> {
  return loadWords((language) => files[language]());
}
