// The place of the message card: at the foot of the board, or at its head if it would be in the way.
import { type Area, intersection, overlaps, sizeOf } from "../board/area";
import { actionRow, element, fill, setAttributes } from "../ui/dom";
import type { Card } from "./contract";

/** A cell still shows with this much of it covered. */
const HARMLESS_PART = 0.25;

export class CardSlot {
  readonly root = element("div", { class: "card-slot", role: "status" });
  readonly #message = element("p");
  readonly #box = element("div");
  #card: Card | undefined;
  #words = "";
  #labels: string | undefined;

  constructor(signal: AbortSignal) {
    const observer = new ResizeObserver(() => this.#allowScrolling());
    observer.observe(this.#message);
    signal.addEventListener("abort", () => observer.disconnect());
  }

  show(card: Card | undefined): void {
    this.#card = card;
    const words = JSON.stringify(card) ?? "";
    if (words === this.#words) return;
    this.#words = words;
    // Buttons that read the same stay in place, and keep the focus.
    const labels = card && (card.actions ?? []).map(({ label }) => label).join("\n");
    if (labels !== this.#labels) this.#build(card);
    this.#labels = labels;
    if (!card) return;
    fill(this.#message, element("b", {}, card.title), " ", card.text);
    this.#box.className = `card ${card.tone ?? ""}`;
    this.#allowScrolling();
  }

  /** Changes ends, if it hides less there. The first area counts for more than all the rest. */
  keepClearOf(areas: readonly Area[]): void {
    const hidden = this.#weightHidden(areas);
    if (hidden === 0) return;
    this.root.classList.toggle("high");
    if (this.#weightHidden(areas) >= hidden) this.root.classList.toggle("high");
  }

  /** Touches pass through a card, unless large text makes it one that must be scrolled. */
  #allowScrolling(): void {
    const { scrollHeight, clientHeight } = this.#message;
    setAttributes(this.#message, { tabindex: scrollHeight > clientHeight + 1 && 0 });
  }

  #weightHidden(areas: readonly Area[]): number {
    if (areas.length === 0) return 0;
    const slot = this.root.getBoundingClientRect();
    const isHidden = (area: Area) =>
      overlaps(area, slot) && sizeOf(intersection(area, slot)) > sizeOf(area) * HARMLESS_PART;
    const weights = areas.map((area, place) => {
      if (!isHidden(area)) return 0;
      return place === 0 ? areas.length : 1;
    });
    return weights.reduce((sum, weight) => sum + weight);
  }

  #build(card: Card | undefined): void {
    this.root.classList.remove("high");
    // The same words can come with newer actions, so each button looks its action up.
    const actions = (card?.actions ?? []).map((action, place) => ({
      ...action,
      run: () => this.#card?.actions?.[place]?.run(),
    }));
    const hadFocus = this.#box.contains(document.activeElement);
    fill(this.#box, this.#message, actions.length > 0 && actionRow(...actions));
    fill(this.root, card && this.#box);
    // With no button to take it, the focus goes back to where the screen began.
    const heir = this.root.querySelector("button") ?? document.querySelector("h1");
    if (hadFocus) heir?.focus();
  }
}
