// What the screen says: before the start, in a pause, and at the end.
import type { SnakeView } from "#engine/snake";
import { presets } from "#presets/snake";
import type { Card, Play } from "../../play/contract";
import { t, wordsFor } from "../../text";
import type { Notice } from "./banner";
import type { SnakeBoard } from "./board";
import type { Commands } from "./commands";
import type { GameLoop } from "./game-loop";

export function noticeFor(play: Play, loop: GameLoop, board: SnakeBoard): Notice | undefined {
  const { status, isClockRunning } = play.progress;
  if (status !== "playing" || loop.state.isAsking) return undefined;
  if (loop.isRunning)
    return loop.state.autopilot?.state.isThinking ? { title: t.play.thinking } : undefined;
  if (loop.state.count !== undefined) return { title: String(loop.state.count), isCount: true };
  if (board.guide?.isAtStart(board.view)) return board.guide.notice;
  if (isClockRunning) return { title: t.snake.paused, text: t.snake.howToResume };
  const title = matchMedia("(hover: none)").matches ? t.snake.swipeToStart : t.snake.keyToStart;
  return { title, text: rulesOf(board.view) || (play.scores.isNewcomer ? t.snake.tip : undefined) };
}

/** One twist is explained. Several were each met alone first, and are only named. */
function rulesOf({ goal, twists }: SnakeView): string {
  const words = t.snake;
  const names = twists.map((twist) => wordsFor(twist, words.twists)).join(" + ");
  const twist = twists.length === 1 ? wordsFor(twists[0] ?? "", words.twistTips) : names;
  return [goal && words.goalTip(goal), twist].filter(Boolean).join(" ");
}

export function offerCard(loop: GameLoop): Card {
  const { title, text, accept, decline } = t.snake.offer;
  const actions = [
    { label: accept, run: () => loop.startAutopilot() },
    { label: decline, isPrimary: true, run: () => loop.resume() },
  ];
  return { title, text, actions };
}

export function resultCard(play: Play, state: SnakeView, commands: Commands): Card {
  if (play.progress.status === "won") {
    return { ...winOf(play, state, commands), tone: "good", isResult: true };
  }
  const words = t.snake;
  const title = state.ahead === undefined ? words.hitWall : words.hitItself;
  const lived = { label: words.couldHaveLived, run: () => commands.showWayOut() };
  if (!state.goal) {
    const tone = play.scores.isNewBest ? "good" : "bad";
    return { title, tone, isResult: true, actions: [play.onward(), lived] };
  }
  // The day has one deal. Any other game gets a fresh one, to which no earlier help sticks.
  const run = () => (play.day ? play.tools.restart.run(false) : play.newGame());
  return { title, tone: "bad", actions: [{ label: words.tryAgain, isPrimary: true, run }, lived] };
}

function winOf(play: Play, { goal, score, stage }: SnakeView, commands: Commands): Card {
  const words = t.snake;
  if (!stage) {
    return {
      title: goal && score >= goal ? words.goalReached : words.filled,
      actions: [play.onward()],
    };
  }
  const again = { label: t.play.playAgain, run: () => play.newGame() };
  if (stage === presets.stages) {
    return {
      ...words.ending,
      actions: [{ label: words.stages, run: () => commands.openStages() }, again],
    };
  }
  const next = { label: words.nextStage, run: () => play.newGame(`snake?stage=${stage + 1}`) };
  return { title: words.stageCleared(stage), actions: [play.onward(next), again] };
}
