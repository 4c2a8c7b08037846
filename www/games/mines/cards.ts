// The card under the board.
import type { MinesAdvice, MinesView } from "#full";
import type { Card, Play } from "../../play/contract";
import { t } from "../../text";
import type { MinesBoard } from "./board";
import { symbolAt } from "./cells";
import { type Marks, percentOf } from "./marks";

export function cardFor(
  play: Play,
  { view: board, marks }: MinesBoard,
  isThinking: boolean,
): Card | undefined {
  const { help } = play.tools;
  if (board.figures) {
    const text = t.mines.threeBv(board.figures.threeBv);
    return { title: t.mines.cleared, text, tone: "good", isResult: true, actions: [play.onward()] };
  }
  if (play.progress.status === "lost") return lossCard(play, marks);
  if (isThinking) return { title: t.play.thinking };
  if (marks.advice) return adviceCard(board, marks.advice);
  if (marks.odds) return cardOf(t.mines.aboutOdds);
  if (!play.scores.isNewcomer || play.progress.position > 0) return undefined;
  const action = { label: help.label, run: () => help.run(false) };
  return { title: t.mines.tip, actions: [action] };
}

function cardOf([title = "", text]: readonly string[]): Card {
  return { title, text };
}

function adviceCard(board: MinesView, advice: MinesAdvice): Card {
  const [own = 0, other = 0] = advice.clues.map((clue) => Number(symbolAt(board, clue)));
  const [count, pale] = [advice.count, advice.mines.length];
  const unproved = count + pale - board.minesLeft;
  const facts = { own, other, count, pale, unproved, percent: percentOf(advice.chance) };
  const [title = "", text] = t.mines.reasons[advice.reason](facts);
  return { title, text: pale > 0 ? `${text} ${t.mines.paleFlags(pale)}` : text };
}

function lossCard(play: Play, { verdict }: Marks): Card {
  const words = t.mines.loss;
  const known =
    verdict && (verdict.chance === 1 ? words.proved : words.risk(percentOf(verdict.chance)));
  return {
    tone: "bad",
    title: words.title,
    text: verdict && `${known} ${verdict.safe ? words.safeCell : words.noSafeCell}`,
    actions: [{ label: words.undo, isPrimary: true, run: () => play.undo() }, play.onward()],
  };
}
