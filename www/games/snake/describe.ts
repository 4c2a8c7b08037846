// A mode's key is a game's id without its name and seed.
import { presets } from "#presets/snake";
import type { GameDescription } from "../../play/contract";
import { formatTenths, t, wordsFor } from "../../text";

/** The presets that a mode is made of. A link can ask for what none of them has. */
export function presetsIn(mode: string) {
  const options = Object.fromEntries(new URLSearchParams(mode));
  const size = presets.sizes.find((preset) => preset.size === options.size);
  const speeds = (size ?? presets.sizes.find(({ isDefault }) => isDefault))?.speeds ?? [];
  const ofKind = speeds.filter(({ speed }) => speed === options.speed);
  return {
    options,
    size,
    ground:
      presets.grounds.find(({ name }) => name === options.maze) ??
      presets.grounds.find(({ name }) => name === options.edges),
    speed:
      options.speed === "rising"
        ? ofKind[0]
        : ofKind.find(({ step }) => `${step}` === options.step),
  };
}

function modeName(mode: string): string {
  const { options, size, ground, speed } = presetsIn(mode);
  const words = t.snake;
  if (options.stage) return words.stage(Number(options.stage));
  const parts = [
    options.twist && wordsFor(options.twist, words.twists),
    ground && wordsFor(ground.name, words.grounds),
    ground?.edges !== options.edges && words.grounds.wrap,
    speed && wordsFor(speed.name, words.speeds),
    `${speed?.step}` !== options.step && t.settings.milliseconds(Number(options.step)),
    size?.name === "classic" ? words.sizes.classic : options.size?.replace("x", "×"),
    options.bonus === "on" && words.withBonus,
    options.apples && words.apples(Number(options.apples)),
    options.goal && words.toGoal(Number(options.goal)),
  ];
  return parts.filter(Boolean).join(" · ");
}

function briefName(mode: string): string {
  const { options, ground } = presetsIn(mode);
  const words = t.snake;
  if (!options.twist || !options.goal || !ground) return modeName(mode);
  const parts = [wordsFor(options.twist, words.twists), wordsFor(ground.name, words.grounds)];
  return [...parts, words.toGoal(Number(options.goal))].join(" · ");
}

/** With a goal, as every stage has, the score is the time that it took. */
const withGoal: GameDescription = {
  scoreMeasure: "timeMs",
  measures: ["score"],
  modeName,
  formatScore: formatTenths,
};

export default {
  scoreMeasure: "score",
  measures: ["length"],
  modeName,
  briefName,
  formatScore: (score) => t.snake.points(score),
  inMode: (mode) => (/\b(goal|stage)=/.test(mode) ? withGoal : undefined),
} satisfies GameDescription;
