// The place of the message card: at the foot of the board, or at its head if it would be in the way.
import type { ComponentChildren, RefObject } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { type Area, intersection, overlaps, sizeOf } from "../board/area";
import { Actions } from "../ui/controls";
import type { Card } from "./contract";

/** A cell still shows with this much of it covered. */
const HARMLESS_PART = 0.25;

interface CardSlotProps {
  readonly slot: RefObject<HTMLDivElement>;
  readonly card: Card | undefined;
  /** Where on the screen the cells lie that the card must not hide, the most needed first. */
  areasInUse(): readonly Area[];
}

export function CardSlot({ slot, card, areasInUse }: CardSlotProps) {
  useLayoutEffect(() => {
    if (card && slot.current) keepClearOf(areasInUse(), slot.current);
    else slot.current?.classList.remove("high");
  });
  return (
    <div ref={slot} class="card-slot" role="status">
      {card && <Message card={card} />}
    </div>
  );
}

interface PanelSlotProps {
  readonly children: ComponentChildren;
  areasInUse(): readonly Area[];
}

/** The place of a result, whose words keep clear in the same way. */
export function PanelSlot({ children, areasInUse }: PanelSlotProps) {
  const slot = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const words = slot.current?.querySelector(".outcome");
    slot.current?.classList.remove("high");
    if (words && slot.current) keepClearOf(areasInUse(), slot.current, words);
  });
  return (
    <div ref={slot} class="panel-slot">
      {children}
    </div>
  );
}

function Message({ card: { title, text, tone, actions = [] } }: { card: Card }) {
  const words = useRef<HTMLParagraphElement>(null);
  // Touches pass through a card, unless large text makes it one that must be scrolled.
  const [scrolls, setScrolls] = useState(false);
  useLayoutEffect(() => {
    const paragraph = words.current;
    if (!paragraph) return;
    const observer = new ResizeObserver(() =>
      setScrolls(paragraph.scrollHeight > paragraph.clientHeight + 1),
    );
    observer.observe(paragraph);
    return () => observer.disconnect();
  }, [title, text]);
  return (
    <div class={`card ${tone ?? ""}`}>
      <p ref={words} tabIndex={scrolls ? 0 : undefined}>
        <b>{title}</b> {text}
      </p>
      {actions.length > 0 && <Actions actions={actions} />}
    </div>
  );
}

/** Changes ends, if the card hides less there. */
function keepClearOf(areas: readonly Area[], slot: HTMLElement, card: Element = slot): void {
  const hidden = weightHidden(areas, card);
  if (hidden === 0) return;
  slot.classList.toggle("high");
  if (weightHidden(areas, card) >= hidden) slot.classList.toggle("high");
}

/** The first area counts for more than all the rest. */
function weightHidden(areas: readonly Area[], card: Element): number {
  if (areas.length === 0) return 0;
  const box = card.getBoundingClientRect();
  const isHidden = (area: Area) =>
    overlaps(area, box) && sizeOf(intersection(area, box)) > sizeOf(area) * HARMLESS_PART;
  const weights = areas.map((area, place) => {
    if (!isHidden(area)) return 0;
    return place === 0 ? areas.length : 1;
  });
  return weights.reduce((sum, weight) => sum + weight);
}
