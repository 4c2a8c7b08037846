// The place of the message card, at the foot of the board.
import { actionRow, element, fill, setAttributes } from "../ui/dom";
import type { Card } from "./contract";

export class CardSlot {
  readonly root = element("div", { class: "card-slot", role: "status" });
  readonly #message = element("p");
  readonly #box = element("div");
  #card: Card | undefined;
  #words = "";
  #labels: string | undefined;

  constructor(signal: AbortSignal) {
    // Touches pass through a card, unless large text makes it one that must be scrolled.
    const box = this.#box;
    const observer = new ResizeObserver(() =>
      setAttributes(box, { tabindex: box.scrollHeight > box.clientHeight + 1 && 0 }),
    );
    observer.observe(box);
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
  }

  #build(card: Card | undefined): void {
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
