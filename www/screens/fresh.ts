import { today } from "../links/calendar";
import { onOtherTab } from "../storage/outbox";
import { element, fill } from "../ui/dom";

const DATE_CHECK_MS = 10_000;

/**
 * Fills a part of a screen, and again when midnight or another tab has changed what it says.
 * It gives the function that does so, for changes made on the screen itself.
 */
export async function keepFresh(
  part: HTMLElement,
  content: () => Promise<HTMLElement[]>,
  signal: AbortSignal,
): Promise<() => void> {
  let shownDate = today();
  let turns = 0;
  const refill = async () => {
    const turn = ++turns;
    shownDate = today();
    // What is on show stays if a later read fails.
    const fresh = await content().catch(() => undefined);
    if (!fresh || turn !== turns) return;
    // The same words are left alone, and so keep the focus.
    if (element("div", {}, ...fresh).textContent !== part.textContent) fill(part, ...fresh);
  };
  fill(part, ...(await content()));
  onOtherTab(refill, signal);
  const timer = setInterval(
    () => document.hidden || today() === shownDate || refill(),
    DATE_CHECK_MS,
  );
  if (signal.aborted) clearInterval(timer);
  signal.addEventListener("abort", () => clearInterval(timer));
  return refill;
}
