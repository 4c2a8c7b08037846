// Sheets to copy moves as LURD and to paste them.
import { sokobanSteps } from "#engine/sokoban";
import type { Play } from "../../../play/contract";
import { explainWhere } from "../../../text/trouble";
import { actionRow, element } from "../../../ui/dom";
import { type ProblemLine, problemLine } from "../../../ui/dom-controls";
import { openSheet, type Sheet } from "../../../ui/dom-sheet";
import { offerText } from "../../../ui/export";
import { ask } from "../../../worker/client";
import { t } from "../text";
import { watchReplay } from "./watch-replay";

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
    { label: t.study.watch, run: using((moves) => watchReplay(play.game.id(), moves)) },
    {
      label: t.study.playMoves,
      isPrimary: true,
      run: using((moves) => play.offerHelp(() => play.restartWith(moves))),
    },
  );
  const label = element("label", { class: "muted", for: field.id }, t.study.pasteHere);
  const sheet = openSheet(t.sokoban.pasteMoves, label, field, fault.root, actions);
  field.focus();
}

export interface Form {
  readonly play: Play;
  readonly sheet: Sheet;
  readonly fault: ProblemLine;
}

/** Closes the sheet and uses the moves, or says on the sheet what is wrong with them. */
export async function withMoves(
  form: Form,
  text: string,
  use: (moves: string[]) => void,
): Promise<void> {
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
    fault.say(explainWhere(error));
  }
}
