import { t } from "../text";
import { button, element, setText } from "../ui/dom";
import { checkCopy, watchOfflineStatus } from "./status";
import "./status-line.css";

/** Says whether the game is ready offline, and keeps that true until the signal aborts. */
export function offlineStatusLine(signal: AbortSignal): HTMLElement {
  const words = t.offline;
  const sentence = element("p", { class: "muted", role: "status", tabindex: -1 });
  const tryAgain = () => {
    // The button is about to go, and would take the focus with it.
    sentence.focus();
    checkCopy();
  };
  const retry = button({ class: "button" }, tryAgain, words.retry);
  watchOfflineStatus((status) => {
    setText(sentence, words[status]);
    retry.hidden = status !== "failed";
  }, signal);
  return element("div", { class: "offline-status" }, sentence, retry);
}
