// Sheets to copy moves as LURD and to paste them.

import { signal } from "@preact/signals";
import { createRef } from "preact";
import { sokobanSteps } from "#engine/sokoban";
import type { Play } from "../../../play/contract";
import { explainWhere } from "../../../text/trouble";
import { Actions, Problem } from "../../../ui/controls";
import { offerText } from "../../../ui/export";
import { openSheet, type Sheet } from "../../../ui/sheet";
import { ask } from "../../../worker/client";
import { t } from "../text";
import { watchReplay } from "./watch-replay";

export function openCopy(play: Play): void {
  offerText(t.sokoban.copyMoves, sokobanSteps(play.game));
}

export function openPaste(play: Play): void {
  const [field, fault] = [createRef<HTMLTextAreaElement>(), signal("")];
  const using = (use: (moves: string[]) => void) => async () => {
    fault.value = await withMoves(play, sheet, field.current?.value ?? "", use);
  };
  const watch = using((moves) => watchReplay(play.game.id(), moves));
  const playMoves = using((moves) => play.offerHelp(() => play.restartWith(moves)));
  const sheet = openSheet(t.sokoban.pasteMoves, () => (
    <>
      <label class="muted" for="pasted-moves">
        {t.study.pasteHere}
      </label>
      <textarea
        ref={field}
        id="pasted-moves"
        rows={4}
        autocapitalize="off"
        autocorrect="off"
        spellcheck={false}
      />
      <Problem text={fault.value} />
      <Actions
        actions={[
          { label: t.study.watch, run: watch },
          { label: t.study.playMoves, isPrimary: true, run: playMoves },
        ]}
      />
    </>
  ));
  field.current?.focus();
}

/** Closes the sheet and uses the moves, or else gives what is wrong with them. */
export async function withMoves(
  play: Play,
  sheet: Sheet,
  text: string,
  use: (moves: string[]) => void,
): Promise<string> {
  try {
    const moves = await ask("sokobanReadMoves", [play.game, text], { signal: sheet.closed });
    if (!moves || play.closed.aborted) return "";
    if (moves.length === 0) return t.reading.errors["not-lurd"];
    sheet.close();
    use(moves);
    return "";
  } catch (error) {
    return explainWhere(error);
  }
}
