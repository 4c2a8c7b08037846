// What the message card says.
import type { SlideView } from "#engine/slide";
import { reviewAddress } from "../../links/addresses";
import type { Card, Play } from "../../play/contract";
import type { SlideBoard } from "./board";
import { t } from "./text";

export function openingCard(play: Play, { view, appearance }: SlideBoard): Card | undefined {
  if (view.moves > 0) return undefined;
  if (appearance.forcesNumbers) return { title: t.slide.numbersOn, text: t.slide.tilesLookAlike };
  if (!play.scores.isNewcomer) return undefined;
  const { label, run } = play.tools.help;
  return {
    title: t.slide.goal,
    text: t.slide.firstTip,
    actions: [{ label, run: () => run(false) }],
  };
}

export function resultCard(play: Play, view: SlideView, title = t.slide.solved, splits = ""): Card {
  const text = `${comparedWithPar(view) ?? ""} ${splits}`.trim();
  const review = () => location.assign(`#${reviewAddress(play.slotKey)}`);
  const actions = [play.onward(), { label: t.slide.review, run: review }];
  return { title, text, tone: "good", isResult: true, actions };
}

function comparedWithPar({ moves, par }: SlideView): string | undefined {
  if (!par) return undefined;
  const over = moves - par.moves;
  if (par.isShortest) return over > 0 ? t.slide.overShortest(over, par.moves) : t.slide.perfect;
  if (over === 0) return t.slide.onPar;
  return over > 0 ? t.slide.overPar(over) : t.slide.underPar(-over);
}
