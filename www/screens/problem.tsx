import { codeOf } from "../errors";
import { moveOnTo } from "../links/navigation";
import { Refusal } from "../play/refusal";
import { explain, t } from "../text";
import { Actions } from "../ui/controls";
import { isEmbedded } from "../ui/embedding";
import { renderScreen } from "../ui/screen";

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
  const home = { label: t.problem.goHome, isPrimary: true, run: () => moveOnTo("") };
  const retry = {
    label: code === "outdated" ? t.problem.reload : t.problem.tryAgain,
    run: () => location.reload(),
  };
  return renderScreen(
    <main class="page notice">
      <h1 tabIndex={-1}>{isDamaged ? t.problem.damagedLink : t.problem.cannotOpen}</h1>
      {isDamaged ? <Refusal error={error} open={moveOnTo} /> : <p>{explain(error)}</p>}
      <p class="muted">{t.problem.nothingLost}</p>
      {code !== "no-wasm" && <Actions actions={[!isDamaged && retry, !isEmbedded && home]} />}
    </main>,
  );
}
