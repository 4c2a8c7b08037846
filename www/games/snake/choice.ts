// A mode as the sheet offers it: the names of presets, and the id that they make.
import { presets } from "#presets/snake";
import { presetsIn } from "./describe";

export interface Choice {
  ground: string;
  speed?: string;
  size?: string;
  twist: string;
  apples: number;
  /** 0 for a game with no goal. */
  goal: number;
  hasBonus: boolean;
}

/** A stage has none of these options, and gives the defaults. */
export function choiceIn(mode: string): Choice {
  const { options, ground, speed, size } = presetsIn(mode);
  return {
    ground: ground?.name ?? "walls",
    speed: speed?.name,
    size: size?.name,
    twist: options.twist ?? "none",
    apples: Number(options.apples ?? 1),
    goal: Number(options.goal ?? 0),
    hasBonus: options.bonus === "on",
  };
}

export function presetsOf(choice: Choice) {
  const size = presets.sizes.find((one) =>
    choice.size ? one.name === choice.size : one.isDefault,
  );
  const speeds = size?.speeds ?? [];
  const speed = speeds.find((one) => (choice.speed ? one.name === choice.speed : one.isDefault));
  const ground = presets.grounds.find(({ name }) => name === choice.ground);
  return { size, speed, speeds, ground };
}

export function idOf(choice: Choice): string {
  const { size, speed, ground } = presetsOf(choice);
  const board = `size=${size?.size}&edges=${ground?.edges}&maze=${ground?.maze}`;
  const pace = `step=${speed?.step}&speed=${speed?.speed}`;
  const fruit = `bonus=${choice.hasBonus ? "on" : "off"}&apples=${choice.apples}`;
  const goal = choice.goal ? `&goal=${choice.goal}` : "";
  return `snake?${board}&${pace}&${fruit}&twist=${choice.twist}${goal}`;
}

/** Nothing else ends a peaceful game but a full board, so it comes with a goal. */
export function withTwist(choice: Choice, twist: string): Choice {
  const goal = twist === "peaceful" ? choice.goal || (presets.goals[0] ?? 0) : choice.goal;
  return { ...choice, twist, goal };
}

/** Another twist, on any board. The speed and size suit the player, and stay. */
export function surprise(choice: Choice): Choice {
  const anyOf = <Value>(values: readonly Value[], otherwise: Value) =>
    values[Math.floor(Math.random() * values.length)] ?? otherwise;
  const twists = presets.twists.filter(
    (twist) => !["none", "peaceful", choice.twist].includes(twist),
  );
  const grounds = presets.grounds.map(({ name }) => name);
  return {
    ...choice,
    twist: anyOf(twists, choice.twist),
    ground: anyOf(grounds, choice.ground),
    apples: anyOf(presets.apples, choice.apples),
  };
}
