// What the screen says: before the start, in a pause, and at the end.
import type { SnakeView } from "#play";
import type { Card } from "../play/contract";
import type { Table } from "../play/table";
import { t } from "../text";
import type { Notice } from "./banner";
import type { Driver } from "./driver";

export function noticeFor(table: Table, driver: Driver): Notice | undefined {
  const { status, isClockRunning } = table.progress;
  if (status !== "playing") return undefined;
  if (driver.isRunning)
    return driver.autopilot?.isThinking ? { title: t.play.thinking } : undefined;
  if (driver.count !== undefined) return { title: String(driver.count), isCount: true };
  if (isClockRunning) return { title: t.snake.paused, text: t.snake.howToResume };
  const title = matchMedia("(hover: none)").matches ? t.snake.swipeToStart : t.snake.keyToStart;
  return table.scores.isNewcomer ? { title, text: t.snake.tip } : { title };
}

export function resultCard(table: Table, state: SnakeView): Card {
  const { room, progress, scores } = table;
  const isWon = progress.status === "won";
  const crash = state.ahead === undefined ? t.snake.hitWall : t.snake.hitItself;
  const remark = scores.isNewBest ? t.play.newBest : "";
  const replay = () =>
    import("./sheets").then((sheets) => table.closed.aborted || sheets.replay(table.game));
  return {
    title: isWon ? t.snake.filled : crash,
    text: `${t.snake.scored(state.score)} ${progress.isAssisted ? t.play.noRecord : remark}`,
    tone: isWon || scores.isNewBest ? "good" : "bad",
    actions: [
      { label: t.play.playAgain, isPrimary: true, run: () => room.newGame() },
      { label: t.replay.title, run: replay },
      { label: t.share.share, run: () => room.tools.share.run(false) },
    ],
  };
}
