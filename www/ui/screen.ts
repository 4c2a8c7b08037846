// A screen is rendered apart, and the router puts it on the page once it is ready.
import { type ComponentChild, render } from "preact";

export function renderScreen(content: ComponentChild): HTMLElement {
  const host = Object.assign(document.createElement("div"), { className: "screen" });
  render(content, host);
  return host;
}
