import { codeOf } from "../errors";
import { moveOnTo } from "../links/navigation";
import { refusal } from "../play/refusal";
import { explain, t } from "../text";
import { actionRow, element, fill } from "../ui/dom";
import { isEmbedded } from "../ui/embedding";

const NOT_THE_LINK = [
  "no-wasm",
  "no-engine",
  "worker-failed",
  "outdated",
  "storage-unreadable",
  "no-replay",
  "no-race",
];

export function isLinkAtFault(error: unknown): boolean {
  const code = codeOf(error);
  return code !== undefined && !NOT_THE_LINK.includes(code);
}

/** Says why a screen could not open, and leads home. */
export function problemScreen(error: unknown): HTMLElement {
  const code = codeOf(error);
  const isDamaged = isLinkAtFault(error);
  const cause = element("div", {}, element("p", {}, explain(error)));
  if (isDamaged) showWhere(error, cause).catch(() => {});
  const home = { label: t.problem.goHome, isPrimary: true, run: () => moveOnTo("") };
  const retry = {
    label: code === "outdated" ? t.problem.reload : t.problem.tryAgain,
    run: () => location.reload(),
  };
  const actions = [...(isDamaged ? [] : [retry]), ...(isEmbedded ? [] : [home])];
  return element(
    "main",
    { class: "page notice" },
    element("h1", { tabindex: -1 }, isDamaged ? t.problem.damagedLink : t.problem.cannotOpen),
    cause,
    element("p", { class: "muted" }, t.problem.nothingLost),
    code !== "no-wasm" && actionRow(...actions),
  );
}

/** The games' words may have to be downloaded. If they cannot be, the plain cause stands. */
async function showWhere(error: unknown, cause: HTMLElement): Promise<void> {
  fill(cause, await refusal(error, (id) => moveOnTo(id)));
}
