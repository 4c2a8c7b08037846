// Light or dark, the size of text, and whether things may move.
import { settings } from "../settings";

const systemIsDark = matchMedia("(prefers-color-scheme: dark)");
const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");
/** Asked for each moving cell in each frame, where the query itself is slow. */
let isStill = reducedMotion.matches;

/** Sends `change` when the colours do. */
export const themeEvents = new EventTarget();

export function isDark(): boolean {
  return document.documentElement.dataset.theme === "dark";
}

export function prefersStillness(): boolean {
  return isStill;
}

export function applyTheme(): void {
  const chosen = settings.theme.get();
  const root = document.documentElement;
  const textSize = settings.textSize.get();
  root.style.fontSize = textSize === 1 ? "" : `${100 * textSize}%`;
  const system = systemIsDark.matches ? "dark" : "light";
  const theme = chosen === "system" ? system : chosen;
  if (theme === root.dataset.theme) return;
  root.dataset.theme = theme;
  const paper = getComputedStyle(root).getPropertyValue("--paper");
  document.querySelector("meta[name=theme-color]")?.setAttribute("content", paper);
  themeEvents.dispatchEvent(new Event("change"));
}

systemIsDark.addEventListener("change", applyTheme);
reducedMotion.addEventListener("change", ({ matches }) => {
  isStill = matches;
});
