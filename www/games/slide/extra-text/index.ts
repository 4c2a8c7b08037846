import { loadWords } from "../../../text";

export function loadExtraWords(): Promise<void> {
  return loadWords((language) => {
    if (language === "en") return import("./en");
    return language === "zh" ? import("./zh") : import("./zh-Hant");
  });
}
