import { today } from "../links/calendar";
import { onOtherTab } from "../storage/local";
import { element, fill } from "../ui/dom";

const DATE_CHECK_MS = 10_000;

/** Fills a part of a screen again when midnight or another tab has changed what it says. */
export function keepFresh(
  part: HTMLElement,
  content: () => HTMLElement[] | Promise<HTMLElement[]>,
  signal: AbortSignal,
): void {
  let shownDate = today();
  const refill = async () => {
    shownDate = today();
    const fresh = element("div", {}, ...(await content()));
    // The same words are left alone, and so keep the focus.
    if (fresh.textContent !== part.textContent) fill(part, ...fresh.children);
  };
  onOtherTab(refill, signal);
  const timer = setInterval(
    () => document.hidden || today() === shownDate || refill(),
    DATE_CHECK_MS,
  );
  signal.addEventListener("abort", () => clearInterval(timer));
}
