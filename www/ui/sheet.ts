// A modal panel that rises from the bottom of a phone's screen.
import { t } from "../text";
import { releaseCanvasesIn } from "./canvas";
import { button, type Child, element, icon } from "./dom";
import { icons } from "./icons";
import { openSheets, type Sheet, sheetEvents } from "./open-sheets";
import "./sheet.css";

export type { Sheet };

export function openSheet(title: string, ...content: Child[]): Sheet {
  // Two taps can both ask for a sheet while its script downloads.
  [...openSheets].find((other) => other.title === title)?.close();
  const closing = new AbortController();
  const close = () => {
    if (!openSheets.delete(sheet)) return;
    dialog.close();
    dialog.remove();
    closing.abort();
    releaseCanvasesIn(dialog);
    sheetEvents.dispatchEvent(new Event("change"));
  };
  // Focusable, so that a keyboard can scroll it when it holds only text.
  const body = element("div", { class: "sheet-body", tabindex: 0, autofocus: true }, ...content);
  const closeButton = button({ class: "round", "aria-label": t.close }, close, icon(icons.close));
  const head = element("div", { class: "sheet-head" }, element("h2", {}, title), closeButton);
  const dialog = element("dialog", { class: "sheet", "aria-label": title }, head, body);
  const sheet: Sheet = { title, body, closed: closing.signal, close };

  dialog.addEventListener("close", close);
  closeOnBackdropTap(dialog, close);
  document.body.append(dialog);
  dialog.showModal();
  openSheets.add(sheet);
  sheetEvents.dispatchEvent(new Event("change"));
  return sheet;
}

/** The press must begin there too: a drag that merely ends outside is not a tap. */
function closeOnBackdropTap(dialog: HTMLDialogElement, close: () => void): void {
  let beganOutside = false;
  dialog.addEventListener("pointerdown", (event) => {
    beganOutside = event.target === dialog;
  });
  dialog.addEventListener("click", (event) => {
    if (beganOutside && event.target === dialog) close();
  });
}
