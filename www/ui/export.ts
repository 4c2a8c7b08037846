// Hands text to the player. In-app browsers and plain http may lack sharing, the
// clipboard and downloads, so the text is always there to select as well.
import { t } from "../text";
import { type Action, actionRow, element } from "./dom";
import { listItem } from "./dom-controls";
import { openSheet } from "./dom-sheet";

/** Past this, laying the text out would freeze a phone, so it waits to be asked for. */
const LONGEST_SHOWN_AT_ONCE = 100_000;

export function offerText(title: string, text: string, fileName?: string): void {
  const field = element("textarea", { readonly: true, rows: 4, "aria-label": title });
  const outcome = element("p", { class: "muted", role: "status" });
  const select = () => {
    field.hidden = false;
    field.value = text;
    field.select();
  };
  const copy = async () => {
    outcome.textContent = await copyText(text, select);
  };
  const actions: Action[] = [{ label: t.export.copy, run: copy }];
  if (fileName) {
    const file = new File([text], fileName, { type: "text/plain" });
    if (navigator.canShare?.({ files: [file] })) {
      actions.push({ label: t.share.share, run: () => shareFile(file) });
    }
    actions.push({ label: t.export.saveFile, isPrimary: true, run: () => download(file) });
  } else if ("share" in navigator) {
    // Dismissing the share sheet rejects, and is no fault.
    const run = () => navigator.share({ text }).catch(() => {});
    actions.push({ label: t.share.share, isPrimary: true, run });
  }
  if (text.length > LONGEST_SHOWN_AT_ONCE) {
    field.hidden = true;
    actions.unshift({ label: t.export.showText, run: select });
  } else {
    field.value = text;
  }
  field.addEventListener("focus", () => field.select());
  openSheet(title, field, actionRow(...actions), outcome);
}

/** Gives what happened, in words. `select` selects the same text on the page. */
export async function copyText(text: string, select: () => void): Promise<string> {
  try {
    await navigator.clipboard.writeText(text);
    return t.export.copied;
  } catch {
    select();
    // Deprecated, but the only way to copy on a page served over plain http.
    return document.execCommand("copy") ? t.export.copied : t.export.copyByHand;
  }
}

/** One file as `offerText` does, or a list of the parts that a very large one was cut into. */
export function offerFiles(title: string, parts: readonly string[], fileName: string): void {
  const [only = ""] = parts;
  if (parts.length <= 1) {
    offerText(title, only, fileName);
    return;
  }
  const items = parts.map((text, place) => {
    const name = t.export.part(place + 1, parts.length);
    const numbered = fileName.replace(/\.\w+$/, (ending) => `-${place + 1}${ending}`);
    return listItem(name, () => offerText(name, text, numbered));
  });
  openSheet(title, element("p", {}, t.export.inParts), element("div", { class: "list" }, ...items));
}

/** Some browsers say that they can share a file, and then refuse its kind. */
export function shareFile(file: File): void {
  navigator
    .share({ files: [file] })
    .catch(({ name }: Error) => name === "AbortError" || download(file));
}

export function download(file: File): void {
  const address = URL.createObjectURL(new Blob([file], { type: "application/octet-stream" }));
  element("a", { href: address, download: file.name }).click();
  setTimeout(() => URL.revokeObjectURL(address), 60_000);
}

/** Where the clipboard refuses, the picture is saved instead. */
export async function copyPicture(file: File): Promise<string | undefined> {
  try {
    await navigator.clipboard.write([new ClipboardItem({ [file.type]: file })]);
    return t.export.copied;
  } catch {
    download(file);
    return undefined;
  }
}

/** Dismissing the share sheet is no fault. Any other refusal leaves `otherwise`. */
export function shareWithPicture(text: string, picture: File | undefined, otherwise: () => void) {
  const files = picture && navigator.canShare?.({ files: [picture] }) ? [picture] : undefined;
  navigator.share({ text, files }).catch(({ name }: Error) => name === "AbortError" || otherwise());
}

export async function pictureFile(canvas: HTMLCanvasElement): Promise<File | undefined> {
  const blob = await new Promise<Blob | null>((resolve) => canvas.toBlob(resolve));
  return blob ? new File([blob], "fairsquare.png", { type: blob.type }) : undefined;
}
