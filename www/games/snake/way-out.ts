// "Could I have lived?": goes back to the last way out, and marks it with dots.
import type { SnakeView } from "#engine/snake";
import type { WayOut } from "#full";
import type { Frame } from "../../board/frame";
import { fillCircle, type Painter } from "../../board/shapes";
import type { Play } from "../../play/contract";
import { toast } from "../../ui/toast";
import { SnakeBoard } from "./board";
import type { Guide } from "./guide";
import { t } from "./text";
import { cellAt } from "./track";

const DOTS_AHEAD = 14;

export async function showWayOut(play: Play, end: SnakeView): Promise<void> {
  if (play.closed.aborted) return;
  const retry = () => showWayOut(play, end);
  const found = await play.think("snakeWayOut", [play.game], { retry });
  if (!found || play.closed.aborted) return;
  const { way } = found;
  if (!way) return toast(t.snakeLater.noWayOut);
  const board = play.restartWith(way.moves);
  if (!(board instanceof SnakeBoard)) return;
  board.guide = guideAlong(way, end.steps - way.stepsBack);
  board.marks.aim = board.guide.aimFrom(board.view);
}

function guideAlong({ ways, spots, stepsBack }: WayOut, firstStep: number): Guide {
  const words = t.snakeLater;
  let hasStrayed = false;
  return {
    aimFrom: ({ facing }) => ways.slice(0, 1).filter((way) => way !== facing),
    notice: { title: words.wayOut(stepsBack), text: words.followDots },
    isAtStart: ({ steps }) => steps === firstStep,
    paint(frame: Frame, view: SnakeView) {
      const taken = view.steps - firstStep;
      hasStrayed ||= taken > 0 && spots[taken - 1] !== view.body[0];
      if (hasStrayed || taken < 0) return;
      for (const [place, spot] of spots.slice(taken, taken + DOTS_AHEAD).entries()) {
        const { x, y } = cellAt(view, spot);
        frame.stamp(`dot ${place}`, x, y, dot(place));
      }
    },
  };
}

/** They shrink with distance, which shows their order where the way doubles back. */
function dot(place: number): Painter {
  return (pen) => {
    fillCircle(pen, "#15171e", 50, 50, 22 - place);
    fillCircle(pen, "#ffe27a", 50, 50, 18 - place);
  };
}
