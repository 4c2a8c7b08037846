// What the message card says.
import type { SlideView } from "#engine/slide";
import type { Card, Play } from "../../play/contract";
import { t } from "../../text";
import type { SlideBoard } from "./board";
import type { Hints } from "./hints";

export function cardFor(play: Play, shown: SlideBoard, hints: Hints): Card | undefined {
  const { view: board, marks, appearance } = shown;
  if (play.progress.status === "won") return resultCard(play, board);
  if (hints.task) return { title: hints.task === "solving" ? t.slide.solving : t.play.thinking };
  if (marks.hinted && board.remaining) {
    const { moves, isShortest } = board.remaining;
    return {
      title: t.slide.slideTile(marks.hinted.tile, t.play.directions[marks.hinted.way]),
      text: (isShortest ? t.slide.toGoShortest : t.slide.toGo)(t.slide.moves(moves)),
      actions: [{ label: t.slide.solve, run: () => hints.solve() }],
    };
  }
  if (board.moves > 0) return undefined;
  if (appearance.forcesNumbers) return { title: t.slide.numbersOn, text: t.slide.tilesLookAlike };
  if (!play.scores.isNewcomer) return undefined;
  const { label, run } = play.tools.help;
  return {
    title: t.slide.goal,
    text: t.slide.firstTip,
    actions: [{ label, run: () => run(false) }],
  };
}

function resultCard(play: Play, board: SlideView): Card {
  const text = comparedWithPar(board);
  return { title: t.slide.solved, text, tone: "good", isResult: true, actions: [play.onward()] };
}

function comparedWithPar({ moves, par }: SlideView): string | undefined {
  if (!par) return undefined;
  const over = moves - par.moves;
  if (par.isShortest) return over > 0 ? t.slide.overShortest(over, par.moves) : t.slide.perfect;
  if (over === 0) return t.slide.onPar;
  return over > 0 ? t.slide.overPar(over) : t.slide.underPar(-over);
}
