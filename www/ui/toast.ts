// Short messages that block nothing.

import { type Action, button, element } from "./dom";
import { afterFrame } from "./later";

const SHOWN_MS = 7000;
let current: HTMLElement | undefined;

/** Tells a screen reader, and shows nothing. */
export function announce(text: string): void {
  // A new node each time, so that the same words twice are spoken twice.
  afterFrame(() => document.getElementById("announcer")?.replaceChildren(text));
}

export function toast(text: string, action?: Action, until?: AbortSignal): void {
  dismissToast();
  const run = () => {
    dismissToast();
    action?.run();
  };
  const shown = element(
    "div",
    { class: "toast", role: "alert" },
    element("span", {}, text),
    action && button({}, run, action.label),
  );
  current = shown;
  // Anything outside an open dialog is covered and inert.
  ([...document.querySelectorAll("dialog")].at(-1) ?? document.body).append(shown);
  setTimeout(() => shown.remove(), SHOWN_MS);
  until?.addEventListener("abort", () => shown.remove());
}

export function dismissToast(): void {
  current?.remove();
}
