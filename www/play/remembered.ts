// What is kept with a saved game of how its screen was left. It is stored, so it is checked.
import { is, minValue, number, object, pipe } from "valibot";
import type { Viewpoint } from "../board/camera";
import type { Play } from "./contract";

const viewpointSchema = object({
  centre: object({ x: number(), y: number() }),
  cellPx: pipe(number(), minValue(0)),
});

export function rememberedViewpoint({ remembered }: Play): Viewpoint | undefined {
  return is(viewpointSchema, remembered.viewpoint) ? remembered.viewpoint : undefined;
}

/** A toggle that belongs to one game, and is off in a new one. */
export class RememberedToggle {
  constructor(
    private readonly play: Play,
    private readonly name: string,
  ) {}

  get isOn(): boolean {
    return this.play.remembered[this.name] === true;
  }

  toggle(): void {
    this.play.remember(this.name, !this.isOn);
  }
}
