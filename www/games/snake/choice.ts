// A mode as the sheet offers it: the names of presets, which the engine turns into an id.
import { string } from "valibot";
import type { SnakeChoice } from "#engine/snake";
import { presets } from "#presets/snake";
import { setting, settings } from "../../settings";

/** The key of the mode last chosen, which a stage leaves as it is. Empty until one is chosen. */
const lastChosen = setting("snake.mode", string(), "");

export const chosenMode = {
  get(): string {
    const first = settings.isRelaxed.get() ? "peaceful" : "classic";
    return lastChosen.get() || (presets.ladder.find(({ name }) => name === first)?.mode ?? "");
  },
  set: lastChosen.set,
};

/** Nothing else ends a peaceful game but a full board, so a goal comes and goes with that twist. */
export function withTwist(choice: SnakeChoice, twist: string): SnakeChoice {
  const goal = choice.twist === "peaceful" ? 0 : choice.goal;
  return { ...choice, twist, goal: twist === "peaceful" ? goal || (presets.goals[0] ?? 0) : goal };
}

/** Another twist, on any board. The speed and size suit the player, and stay. */
export function surprise(choice: SnakeChoice): SnakeChoice {
  const anyOf = <Value>(values: readonly Value[], otherwise: Value) =>
    values[Math.floor(Math.random() * values.length)] ?? otherwise;
  const twists = presets.twists.filter(
    (twist) => !["none", "peaceful", choice.twist].includes(twist),
  );
  return {
    ...withTwist(choice, anyOf(twists, choice.twist)),
    ground: anyOf(presets.grounds, choice.ground),
    apples: anyOf(presets.apples, choice.apples),
  };
}
