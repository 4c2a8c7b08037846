// The messages that a position calls for.
import { recordingOf, type SokobanLevel, sokobanCells } from "#engine/sokoban";
import type { Card, Play } from "../../play/contract";
import { t } from "../../text";
import { DEAD, STUCK } from "./cells";
import { undoWhile } from "./hints";
import type { Selection } from "./painter";
import type { Position } from "./position";
import { goOn } from "./series";

export function winCard(
  play: Play,
  level: SokobanLevel,
  position: Position,
  isNewBest: boolean,
): Card {
  const { isAssisted } = play.progress;
  const isPerfect = position.pushes === level.par && !isAssisted;
  const verdict = isPerfect ? t.sokoban.perfect : t.sokoban.solved;
  const record = isAssisted ? t.play.noRecord : isNewBest && t.play.newBest;
  const afterRound = level.number === level.count ? t.play.playAgain : t.sokoban.nextRound;
  const label = level.mode === "round" ? afterRound : t.sokoban.nextLevel;
  const watch = () => {
    const recording = recordingOf(play.game);
    import("../../links/replay-address").then(({ watchReplay }) => watchReplay(...recording));
  };
  const { share } = play.tools;
  return {
    title: level.number === level.count && level.mode === "round" ? t.sokoban.allCleared : verdict,
    text: record || t.sokoban.tally(position.moves, position.pushes),
    tone: "good",
    actions: [
      { label: t.sokoban.watch, run: watch },
      { label: share.label, run: () => share.run(false) },
      { label, isPrimary: true, run: () => goOn(play, level) },
    ],
  };
}

export function warningCard(play: Play, { stuck, gestures }: Position): Card | undefined {
  if (!stuck) return undefined;
  const run = () => undoWhile(play, (game) => sokobanCells(game).some((cell) => cell & STUCK));
  return {
    title: t.sokoban.stuck,
    text: stuck & DEAD ? t.sokoban.dead : t.sokoban.frozen,
    tone: "bad",
    actions: gestures > 0 ? [{ label: t.sokoban.unstick, run }] : [],
  };
}

/** Shown until the first push. */
export function tipCard(
  play: Play,
  level: SokobanLevel,
  position: Position,
  selection: Selection | undefined,
): Card | undefined {
  if (position.pushes > 0) return undefined;
  const lessons: Partial<Record<string, string>> = t.sokoban.lessons;
  const lesson = lessons[level.lesson ?? ""];
  if (lesson) return { title: lesson };
  if (!play.scores.isNewcomer) return undefined;
  const { help } = play.tools;
  const actions = [{ label: help.label, run: () => help.run(false) }];
  return {
    title: t.sokoban.tip,
    text: selection ? t.sokoban.chooseTarget : t.sokoban.tipText,
    actions,
  };
}
