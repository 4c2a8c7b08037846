import { loadWords } from "../../text";

/** The words of the screens that are not in the first download. */
export function loadScreenWords(): Promise<void> {
  return loadWords((language) => (language === "zh" ? import("./zh") : import("./en")));
}
