// Builds elements. Strings always become text nodes, so no one's text can become markup.
import { h } from "preact";
import type { Action } from "./controls";

export type { Action };
export type Child = Node | string | false | undefined;
type Attributes = Record<string, string | number | boolean | undefined>;

/** `true` sets an empty attribute; `false` and `undefined` leave it out. */
export function setAttributes(target: Element, attributes: Attributes): void {
  for (const [name, value] of Object.entries(attributes)) {
    const text = value === true ? "" : String(value);
    if (value === false || value === undefined) target.removeAttribute(name);
    else if (target.getAttribute(name) !== text) target.setAttribute(name, text);
  }
}

export function element<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  attributes: Attributes = {},
  ...children: Child[]
): HTMLElementTagNameMap[Tag] {
  const created = document.createElement(tag);
  setAttributes(created, attributes);
  fill(created, ...children);
  return created;
}

/** Replaces an element's children. */
export function fill(parent: Element, ...children: Child[]): void {
  parent.replaceChildren(...children.filter((child) => child !== false && child !== undefined));
}

/** For an element of text alone. Leaves equal text be, which spares a layout and a screen reader's repeat. */
export function setText(target: Node, text: string): void {
  // Changing a text node costs less than replacing it.
  const node = target.firstChild ?? target;
  if (node.textContent !== text) node.textContent = text;
}

export function svgElement(tag: string, attributes: Attributes, ...children: Node[]): SVGElement {
  const created = document.createElementNS("http://www.w3.org/2000/svg", tag);
  setAttributes(created, attributes);
  created.append(...children);
  return created;
}

/** A line icon from a path in a 24 by 24 box. */
export function icon(path: string): SVGElement {
  const attributes = { class: "icon", viewBox: "0 0 24 24", "aria-hidden": "true" };
  return svgElement("svg", attributes, svgElement("path", { d: path }));
}

/** While the promise of one press is unsettled, the button takes no other. */
export function button(attributes: Attributes, onPress: () => unknown, ...children: Child[]) {
  const created = element("button", { type: "button", ...attributes }, ...children);
  let isBusy = false;
  created.addEventListener("click", async () => {
    if (isBusy) return;
    isBusy = true;
    try {
      await onPress();
    } finally {
      isBusy = false;
    }
  });
  return created;
}

export function actionRow(...actions: Action[]): HTMLElement {
  const buttons = actions.map((action) =>
    button({ class: action.isPrimary ? "button primary" : "button" }, action.run, action.label),
  );
  return element("div", { class: "actions" }, ...buttons);
}

/** Puts elements that were built by hand among components. */
export function mounted(...children: Element[]) {
  const mount = (holder: HTMLElement | null) => {
    if (holder && holder.firstChild !== children[0]) fill(holder, ...children);
  };
  return h("div", { class: "mounted", ref: mount });
}
