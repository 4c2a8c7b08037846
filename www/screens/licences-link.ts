import { currentLanguage } from "../text";
import { element } from "../ui/dom";
import "./licences-link.css";

const LABELS = { en: "Open-source licences", zh: "开源许可", "zh-Hant": "開放原始碼授權" };

/** A link to the notices that the build writes. They open apart, so a game is not left. */
export function licencesLink(): HTMLElement {
  const attributes = { class: "licences-link muted", href: "./licences.txt", target: "_blank" };
  return element("a", attributes, LABELS[currentLanguage()]);
}
