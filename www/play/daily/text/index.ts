import { loadWords } from "../../../text";

const files = {
  en: () => import("./en"),
  zh: () => import("./zh"),
  "zh-Hant": () => import("./zh-Hant"),
};

export function loadDailyWords(): Promise<void> {
  return loadWords((language) => files[language]());
}
