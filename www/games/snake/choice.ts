// A mode as the sheet offers it: the names of presets, which the engine turns into an id.
import type { SnakeChoice } from "#engine/snake";
import { presets } from "#presets/snake";

/** Nothing else ends a peaceful game but a full board, so it comes with a goal. */
export function withTwist(choice: SnakeChoice, twist: string): SnakeChoice {
  const goal = twist === "peaceful" ? choice.goal || (presets.goals[0] ?? 0) : choice.goal;
  return { ...choice, twist, goal };
}

/** Another twist, on any board. The speed and size suit the player, and stay. */
export function surprise(choice: SnakeChoice): SnakeChoice {
  const anyOf = <Value>(values: readonly Value[], otherwise: Value) =>
    values[Math.floor(Math.random() * values.length)] ?? otherwise;
  const twists = presets.twists.filter(
    (twist) => !["none", "peaceful", choice.twist].includes(twist),
  );
  return {
    ...choice,
    twist: anyOf(twists, choice.twist),
    ground: anyOf(presets.grounds, choice.ground),
    apples: anyOf(presets.apples, choice.apples),
  };
}
