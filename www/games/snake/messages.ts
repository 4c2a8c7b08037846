// What the screen says: before the start, in a pause, and at the end.
import type { SnakeView } from "#engine/snake";
import type { Card, Play } from "../../play/contract";
import { t } from "../../text";
import type { Notice } from "./banner";
import type { GameLoop } from "./game-loop";

export function noticeFor(play: Play, loop: GameLoop): Notice | undefined {
  const { status, isClockRunning } = play.progress;
  if (status !== "playing" || loop.state.isAsking) return undefined;
  if (loop.isRunning)
    return loop.state.autopilot?.state.isThinking ? { title: t.play.thinking } : undefined;
  if (loop.state.count !== undefined) return { title: String(loop.state.count), isCount: true };
  if (isClockRunning) return { title: t.snake.paused, text: t.snake.howToResume };
  const title = matchMedia("(hover: none)").matches ? t.snake.swipeToStart : t.snake.keyToStart;
  return play.scores.isNewcomer ? { title, text: t.snake.tip } : { title };
}

export function offerCard(loop: GameLoop): Card {
  const { title, text, accept, decline } = t.snake.offer;
  const actions = [
    { label: accept, run: () => loop.startAutopilot() },
    { label: decline, isPrimary: true, run: () => loop.resume() },
  ];
  return { title, text, actions };
}

export function resultCard(play: Play, state: SnakeView): Card {
  const { progress, scores } = play;
  const isWon = progress.status === "won";
  const crash = state.ahead === undefined ? t.snake.hitWall : t.snake.hitItself;
  return {
    title: isWon ? t.snake.filled : crash,
    tone: isWon || scores.isNewBest ? "good" : "bad",
    isResult: true,
    actions: [play.onward()],
  };
}
