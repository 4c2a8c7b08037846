// What the screen says: before the start, in a pause, and at the end.
import type { SnakeView } from "#engine/snake";
import type { Card, Play } from "../../play/contract";
import type { Notice } from "./banner";
import type { SnakeBoard } from "./board";
import type { GameLoop } from "./game-loop";
import { t } from "./text";
import { rulesOf } from "./variants";

export function noticeFor(play: Play, loop: GameLoop, board: SnakeBoard): Notice | undefined {
  const { status, isClockRunning } = play.progress;
  if (status !== "playing") return undefined;
  if (loop.isRunning)
    return loop.state.autopilot?.state.isThinking ? { title: t.play.thinking } : undefined;
  if (loop.state.count !== undefined) return { title: String(loop.state.count), isCount: true };
  if (isClockRunning) return { title: t.snake.paused, text: t.snake.howToResume };
  return {
    title: t.snake.howToStart,
    isOpening: true,
    text: rulesOf(board.view) || (play.scores.isNewcomer ? t.snake.tip : undefined),
  };
}

export function resultCard(play: Play, state: SnakeView): Card {
  const words = t.snake;
  if (play.progress.status === "won") {
    return { title: words.filled, tone: "good", isResult: true, actions: [play.onward()] };
  }
  return {
    title: state.ahead === undefined ? words.hitWall : words.hitItself,
    isResult: true,
    actions: [play.onward()],
  };
}
