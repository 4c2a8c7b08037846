// Labelled native form controls, for sheets.
import { button, type Child, element, icon } from "./dom";
import "./sheet.css";

let groupCount = 0;

/** Radio buttons, drawn as chips. */
export function choices<Value>(
  label: string,
  options: readonly (readonly [value: Value, label: string])[],
  chosen: Value | undefined,
  onChoose: (value: Value) => void,
): HTMLElement {
  const name = `choice-${groupCount++}`;
  const chips = options.map(([value, text]) => {
    const radio = element("input", { type: "radio", name, checked: value === chosen });
    radio.addEventListener("change", () => onChoose(value));
    return element("label", { class: "chip" }, radio, element("span", {}, text));
  });
  const legend = element("legend", {}, label);
  return element("fieldset", {}, legend, element("div", { class: "chips" }, ...chips));
}

export function toggle(label: string, isOn: boolean, onChange: (isOn: boolean) => void) {
  const box = element("input", { type: "checkbox", role: "switch", checked: isOn });
  box.addEventListener("change", () => onChange(box.checked));
  return element("label", { class: "row" }, element("span", {}, label), box);
}

export interface Range {
  readonly min: number;
  readonly max: number;
  readonly step?: number;
  readonly value: number;
  /** How the value reads beside the label. */
  format?(value: number): string;
}

export function slider(label: string, range: Range, onChange: (value: number) => void) {
  const { format = String, ...attributes } = range;
  const input = element("input", { type: "range", "aria-label": label, ...attributes });
  const shown = element("span", { class: "muted" }, format(range.value));
  input.addEventListener("input", () => {
    shown.textContent = format(input.valueAsNumber);
    onChange(input.valueAsNumber);
  });
  return element("label", { class: "row slider" }, element("span", {}, label), shown, input);
}

/** Where a sheet says what went wrong. */
export interface ProblemLine {
  readonly root: HTMLElement;
  /** On a short screen the sheet scrolls to it. */
  say(text: string): void;
}

export function problemLine(): ProblemLine {
  const root = element("p", { class: "problem", role: "alert" });
  const say = (text: string) => {
    root.textContent = text;
    root.scrollIntoView({ block: "nearest" });
  };
  return { root, say };
}

/** A full-width button, for menus and lists. */
export function listItem(label: Child, onPress: () => void, iconPath?: string): HTMLElement {
  return button({ class: "item" }, onPress, iconPath && icon(iconPath), label);
}

/** A button that opens the file picker. */
export function filePicker(label: string, onPick: (files: File[]) => void, accept?: string) {
  const input = element("input", { type: "file", accept, hidden: true });
  input.addEventListener("change", () => {
    const files = [...(input.files ?? [])];
    // Otherwise picking the same file again would send no event.
    input.value = "";
    if (files.length > 0) onPick(files);
  });
  const opener = button({ class: "button" }, () => input.click(), label);
  return element("span", { class: "picker" }, opener, input);
}
