// What a step sounds like. Apples that come in quick succession climb a scale.
import type { SnakeView } from "#engine/snake";
import { cue } from "../../ui/cues";

/** In semitones from the usual note. A pentatonic scale has no wrong step. */
const SCALE = [-7, -5, -3, 0, 2, 5, 7, 9, 12];

export class Sounds {
  #run = 0;
  #lastMealStep = -Infinity;

  hear(before: SnakeView, after: SnakeView): void {
    if (before.apples.some(({ poison }) => poison === after.body[0])) {
      this.#lastMealStep = -Infinity;
      cue("warn");
    } else if (after.score > before.score) {
      const isInRun = after.steps - this.#lastMealStep <= (after.width + after.height) * 0.75;
      this.#run = isInRun ? Math.min(this.#run + 1, SCALE.length - 1) : 0;
      this.#lastMealStep = after.steps;
      cue("score", SCALE[this.#run]);
    }
  }
}
