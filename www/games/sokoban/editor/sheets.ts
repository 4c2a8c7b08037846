// The editor's small sheets.
import { clamp, type Size } from "../../../board/geometry";
import { actionRow, element } from "../../../ui/dom";
import { openSheet } from "../../../ui/dom-sheet";
import { t } from "../text";
import { LONGEST_LABEL, ownAuthor } from "./drafts";

export function textField(label: string, value: string, onInput: (value: string) => void) {
  const input = element("input", { type: "text", value, maxlength: LONGEST_LABEL });
  input.addEventListener("input", () => onInput(input.value.trim()));
  return element("label", { class: "field" }, label, input);
}

export function openDetails(title: string, rename: (title: string) => void): void {
  const words = t.editor;
  const sheet = openSheet(
    words.details,
    textField(words.title, title, rename),
    textField(words.author, ownAuthor.get(), ownAuthor.set),
    actionRow({ label: words.done, isPrimary: true, run: () => sheet.close() }),
  );
}

export function openSize(present: Size, resize: (size: Size) => void): void {
  const words = t.editor;
  const inputFor = (value: number) =>
    element("input", { type: "number", inputmode: "numeric", value });
  const [across, down] = [inputFor(present.width), inputFor(present.height)];
  // The engine refuses a size past its limit, and says so.
  const read = (input: HTMLInputElement, fallback: number) =>
    clamp(Math.round(input.valueAsNumber) || fallback, 0, 99_999);
  const run = () => {
    sheet.close();
    resize({ width: read(across, present.width), height: read(down, present.height) });
  };
  const sheet = openSheet(
    words.size,
    element("p", { class: "muted" }, words.aboutSize),
    element("label", { class: "field" }, words.width, across),
    element("label", { class: "field" }, words.height, down),
    actionRow({ label: words.done, isPrimary: true, run }),
  );
}

export function openEditorHelp(): void {
  const steps = t.editor.steps.map((line) => element("li", {}, line));
  const keys = element("p", { class: "muted keys" }, t.editor.keys);
  openSheet(t.editor.help, element("ul", { class: "help" }, ...steps), keys);
}
