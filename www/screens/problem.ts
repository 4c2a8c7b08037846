import { codeOf } from "../errors";
import { explain, t } from "../text";
import { actionRow, element } from "../ui/dom";

const NOT_THE_LINK = ["no-wasm", "no-engine", "worker-failed", "outdated", "storage-unreadable"];

/** Says why a screen could not open, and leads home. */
export function problemScreen(error: unknown): HTMLElement {
  const code = codeOf(error);
  const isLinkAtFault = code && !NOT_THE_LINK.includes(code);
  const home = { label: t.problem.goHome, isPrimary: true, run: () => location.replace("#") };
  const retry = {
    label: code === "outdated" ? t.problem.reload : t.problem.tryAgain,
    run: () => location.reload(),
  };
  return element(
    "main",
    { class: "page notice" },
    element("h1", { tabindex: -1 }, isLinkAtFault ? t.problem.damagedLink : t.problem.cannotOpen),
    element("p", {}, explain(error)),
    element("p", { class: "muted" }, t.problem.nothingLost),
    code !== "no-wasm" && (isLinkAtFault ? actionRow(home) : actionRow(retry, home)),
  );
}
