import { codeOf } from "../errors";
import { explain, t } from "../text";
import type { Card } from "./contract";

/** Says why slow work failed, and offers whatever may help. */
export function failureCard(error: unknown, retry?: () => void): Card {
  const code = codeOf(error);
  const actions = [];
  if (code === "outdated") actions.push({ label: t.problem.reload, run: () => location.reload() });
  if (code === "worker-failed" && retry) actions.push({ label: t.problem.tryAgain, run: retry });
  return { title: explain(error), tone: "bad", actions };
}
