// A frame's drawing, held until the frame ends, so that only what changed is painted.
// Repainting a whole board costs more than all the rest of a move.
import { type Area, overlaps, sizeOf, union } from "./area";
import type { Box, Pen } from "./shapes";

export interface Step {
  /** In device pixels. It paints nowhere else. */
  readonly area: Area;
  /** Steps with one key paint the same pixels. A step with none is painted in every frame. */
  readonly key?: string;
  /** Only the damaged area will show, so a large step may leave out the rest. */
  paint(pen: Pen, damaged: Area): void;
}

/** Past this many, the whole canvas is quicker to paint. */
const MOST_AREAS = 48;

export class DisplayList {
  #steps: Step[] = [];
  #shown: Step[] = [];
  #damage: Area[] | "all" = [];

  add(step: Step): void {
    this.#steps.push(step);
  }

  damageAll(): void {
    this.#damage = "all";
  }

  /** Has an area painted afresh. Two areas become one where that adds no pixels to paint. */
  damage(area: Area): void {
    const areas = this.#damage;
    if (areas === "all") return;
    const place = areas.findIndex(
      (other) => sizeOf(union(area, other)) <= sizeOf(area) + sizeOf(other),
    );
    const [partner] = place < 0 ? [] : areas.splice(place, 1);
    if (partner) this.damage(union(area, partner));
    else if (areas.push(area) > MOST_AREAS) this.damageAll();
  }

  paint(pen: Pen, whole: Area): void {
    const steps = this.#steps;
    this.#damageMissing(this.#shown, steps);
    this.#damageMissing(steps, this.#shown);
    // Seeing a clear with no clip, the browser does not first copy the last frame.
    if (this.#damage === "all") repaint(pen, whole, steps);
    else for (const area of this.#damage) repaintClipped(pen, area, steps);
    this.#shown = steps;
    this.#steps = [];
    this.#damage = [];
  }

  #damageMissing(these: readonly Step[], from: readonly Step[]): void {
    const keys = new Set(from.map((step) => step.key));
    for (const { key, area } of these) {
      if (key === undefined || !keys.has(key)) this.damage(area);
    }
  }
}

function repaintClipped(pen: Pen, area: Area, steps: readonly Step[]): void {
  pen.save();
  pen.beginPath();
  pen.rect(...boxOf(area));
  pen.clip();
  repaint(pen, area, steps);
  pen.restore();
}

function repaint(pen: Pen, area: Area, steps: readonly Step[]): void {
  pen.clearRect(...boxOf(area));
  for (const step of steps) {
    if (overlaps(step.area, area)) step.paint(pen, area);
  }
}

function boxOf({ left, top, right, bottom }: Area): Box {
  return [left, top, right - left, bottom - top];
}
