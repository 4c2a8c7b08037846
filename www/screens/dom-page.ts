import { canGoBack, goBack } from "../links/navigation";
import { t } from "../text";
import { button, type Child, element, icon } from "../ui/dom";
import { icons } from "../ui/icons";
import "./page.css";

/** A plain screen that scrolls, under a title and a back arrow. */
export function page(title: string, ...content: Child[]): HTMLElement {
  const back = button(
    { class: "round", "aria-label": t.back, inert: !canGoBack() },
    goBack,
    icon(icons.back),
  );
  const header = element("header", { class: "bar" }, back, element("h1", { tabindex: -1 }, title));
  return element("main", { class: "page" }, header, ...content);
}
