// A sheet whose content is built by hand. New sheets are components: see `sheet.tsx`.
import { h } from "preact";
import { type Child, fill } from "./dom";
import { type Sheet as ComponentSheet, openSheet as openComponentSheet } from "./sheet";

export interface Sheet extends ComponentSheet {
  /** The scrolling part under the title. */
  readonly body: HTMLElement;
}

export function openSheet(title: string, ...content: Child[]): Sheet {
  let body = document.body;
  const findBody = (marker: HTMLElement | null) => {
    body = marker?.parentElement ?? body;
    if (marker) fill(body, ...content);
  };
  return Object.assign(
    openComponentSheet(title, () => h("i", { ref: findBody })),
    { body },
  );
}
