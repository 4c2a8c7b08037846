// What a game with a twist, a goal or a stage has to say.
import type { SnakeView } from "#engine/snake";
import { presets } from "#presets/snake";
import type { Card, Play } from "../../play/contract";
import { wordsFor } from "../../text";
import type { Commands } from "./commands";
import { t } from "./text";

export function stageTitle(stage: number): string {
  return `${t.snake.stage(stage)} · ${t.snakeLater.stageNames[stage - 1]}`;
}

/** One twist is explained. Several were each met alone first, and are only named. */
export function rulesOf({ goal, twists }: SnakeView): string {
  const words = t.snakeLater;
  const names = twists.map((twist) => wordsFor(twist, t.snake.twists)).join(" + ");
  const twist = twists.length === 1 ? wordsFor(twists[0] ?? "", words.twistTips) : names;
  return [goal && words.goalTip(goal), twist].filter(Boolean).join(" ");
}

/** The day has one deal. Any other game gets a fresh one, to which no earlier help sticks. */
export function playAgain(play: Play): void {
  if (play.day) play.tools.restart.run(false);
  else play.newGame();
}

/** How the end of a game with a goal differs from the plain card. */
export function endOf(play: Play, state: SnakeView, plain: Card, commands: Commands): Card {
  const { goal, score, stage } = state;
  const words = t.snakeLater;
  if (!goal) return plain;
  if (play.progress.status === "lost") {
    const again = { label: words.tryAgain, isPrimary: true, run: () => playAgain(play) };
    return { ...plain, tone: "bad", actions: [again] };
  }
  if (!stage) return score >= goal ? { ...plain, title: words.goalReached } : plain;
  const again = { label: t.play.playAgain, run: () => play.newGame() };
  const nextStage = presets.stages[stage];
  if (!nextStage) {
    const stages = { label: t.snake.stages, run: () => commands.openStages() };
    return { ...plain, ...words.ending, actions: [play.onward(stages), again] };
  }
  const next = { label: words.nextStage, run: () => play.newGame(nextStage.id) };
  return { ...plain, title: words.stageCleared(stage), actions: [play.onward(next), again] };
}
