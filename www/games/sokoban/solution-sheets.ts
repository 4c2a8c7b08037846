// Sheets to copy moves as LURD, to paste them, and to look at the best solutions.
import { sokobanLevel, sokobanSteps } from "#engine/sokoban";
import { watchReplay } from "../../links/watch-replay";
import type { Play } from "../../play/contract";
import { read } from "../../storage/outbox";
import { explain, t } from "../../text";
import { loadReadingWords } from "../../text/reading";
import { explainWhere } from "../../text/reading/trouble";
import { type ProblemLine, problemLine } from "../../ui/controls";
import { actionRow, element } from "../../ui/dom";
import { offerText } from "../../ui/export";
import { openSheet, type Sheet } from "../../ui/sheet";
import { waitFor } from "../../ui/waiting";
import { ask } from "../../worker/client";
import { solutionsOf } from "./solutions";

export function openCopy(play: Play): void {
  offerText(t.sokoban.copyMoves, sokobanSteps(play.game));
}

export function openPaste(play: Play): void {
  const field = element("textarea", {
    id: "pasted-moves",
    rows: 4,
    autocapitalize: "off",
    autocorrect: "off",
    spellcheck: "false",
  });
  const fault = problemLine();
  const using = (use: (moves: string[]) => void) => () =>
    withMoves({ play, sheet, fault }, field.value, use);
  const actions = actionRow(
    { label: t.sokoban.watch, run: using((moves) => watchReplay(play.game.id(), moves)) },
    { label: t.sokoban.playMoves, isPrimary: true, run: using((moves) => play.restartWith(moves)) },
  );
  const label = element("label", { class: "muted", for: field.id }, t.sokoban.pasteHere);
  const sheet = openSheet(t.sokoban.pasteMoves, label, field, fault.root, actions);
  field.focus();
}

export async function openBests(play: Play): Promise<void> {
  const { key } = sokobanLevel(play.game);
  const fault = problemLine();
  const bests = await waitFor(
    read((entries) => solutionsOf(entries, key)).then((lurds) =>
      ask("sokobanBestSolutions", [[lurds]]),
    ),
  ).catch((error) => fault.say(explain(error)));
  if (play.closed.aborted) return;
  const entries = (bests?.[0] ?? []).flatMap(({ lurd, moves, pushes }) => {
    const watch = () =>
      withMoves({ play, sheet, fault }, lurd, (steps) => watchReplay(play.game.id(), steps));
    return [
      element("b", {}, t.sokoban.tally(moves, pushes)),
      actionRow(
        { label: t.sokoban.copyMoves, run: () => offerText(t.sokoban.copyMoves, lurd) },
        { label: t.sokoban.watch, isPrimary: true, run: watch },
      ),
    ];
  });
  const sheet = openSheet(t.sokoban.bestSolutions, ...entries, fault.root);
}

interface Form {
  readonly play: Play;
  readonly sheet: Sheet;
  readonly fault: ProblemLine;
}

/** Closes the sheet and uses the moves, or says on the sheet what is wrong with them. */
async function withMoves(form: Form, text: string, use: (moves: string[]) => void): Promise<void> {
  const { play, sheet, fault } = form;
  try {
    const moves = await ask("sokobanReadMoves", [play.game, text], { signal: sheet.closed });
    if (!moves || play.closed.aborted) return;
    if (moves.length === 0) {
      fault.say(t.reading.errors["not-lurd"]);
      return;
    }
    sheet.close();
    use(moves);
  } catch (error) {
    const explainer = await loadReadingWords().then(
      () => explainWhere,
      () => explain,
    );
    fault.say(explainer(error));
  }
}
