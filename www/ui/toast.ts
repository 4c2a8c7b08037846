// Short messages that block nothing.

import { type Action, button, element } from "./dom";
import { afterFrame } from "./later";
import { sheetEvents } from "./open-sheets";

const SHOWN_MS = 7000;
const stack = element("div", { class: "toasts" });
let current: HTMLElement | undefined;

/** Tells a screen reader, and shows nothing. */
export function announce(text: string): void {
  // A new node each time, so that the same words twice are spoken twice.
  afterFrame(() => document.getElementById("announcer")?.replaceChildren(text));
}

/** The next toast takes its place. */
export function toast(text: string, action?: Action, until?: AbortSignal): void {
  dismissToast();
  const run = () => {
    dismissToast();
    action?.run();
  };
  const shown = show(text, action && button({}, run, action.label));
  current = shown;
  setTimeout(() => shown.remove(), SHOWN_MS);
  until?.addEventListener("abort", () => shown.remove());
}

/** Nothing pushes it away. It stays its whole time or, given a signal, until that aborts. */
export function warn(text: string, until?: AbortSignal, action?: Action): void {
  const shown = show(text, action && button({}, action.run, action.label));
  if (until) until.addEventListener("abort", () => shown.remove());
  else setTimeout(() => shown.remove(), SHOWN_MS);
}

export function dismissToast(): void {
  current?.remove();
}

function show(text: string, action?: HTMLElement): HTMLElement {
  const shown = element(
    "div",
    { class: "toast", role: "alert" },
    element("span", {}, text),
    action,
  );
  raiseStack();
  stack.append(shown);
  return shown;
}

/** Anything outside an open dialog is covered and inert. */
function raiseStack(): void {
  const top = [...document.querySelectorAll("dialog")].at(-1) ?? document.body;
  if (stack.parentNode !== top) top.append(stack);
}

sheetEvents.addEventListener("change", () => {
  // A sheet that closes takes the stack with it. One that opens outdates all but warnings.
  if (stack.isConnected) dismissToast();
  raiseStack();
});
