// Sheets to copy moves as LURD, to paste them, and to look at the best solutions.
import { markAssisted, playMove, sokobanLevel, sokobanSteps } from "#play";
import { watchReplay } from "../links/replay-address";
import type { Room, Table } from "../play/table";
import { explain, t } from "../text";
import { type ProblemLine, problemLine } from "../ui/controls";
import { actionRow, element } from "../ui/dom";
import { offerText } from "../ui/export";
import { openSheet, type Sheet } from "../ui/sheet";
import { runJob } from "../worker/client";
import { countPushes, solutionsOf } from "./solutions";

export function openCopy(table: Table): void {
  offerText(t.sokoban.copyMoves, sokobanSteps(table.game));
}

export function openPaste(table: Table): void {
  const field = element("textarea", {
    id: "pasted-moves",
    rows: 4,
    autocapitalize: "off",
    autocorrect: "off",
    spellcheck: "false",
  });
  const fault = problemLine();
  const read = (use: (moves: string[]) => void) => () =>
    withMoves({ table, sheet, fault }, field.value, use);
  const actions = actionRow(
    { label: t.sokoban.watch, run: read((moves) => watchReplay(table.game.id(), moves)) },
    { label: t.sokoban.playMoves, isPrimary: true, run: read((moves) => load(table.room, moves)) },
  );
  const label = element("label", { class: "muted", for: field.id }, t.sokoban.pasteHere);
  const sheet = openSheet(t.sokoban.pasteMoves, label, field, fault.root, actions);
  field.focus();
}

export async function openBests(table: Table): Promise<void> {
  const lurds = await solutionsOf(sokobanLevel(table.game).board);
  if (table.closed.aborted) return;
  const fault = problemLine();
  const entries = lurds.flatMap((lurd) => {
    const watch = () =>
      withMoves({ table, sheet, fault }, lurd, (moves) => watchReplay(table.game.id(), moves));
    return [
      element("b", {}, t.sokoban.tally(lurd.length, countPushes(lurd))),
      actionRow(
        { label: t.sokoban.copyMoves, run: () => offerText(t.sokoban.copyMoves, lurd) },
        { label: t.sokoban.watch, isPrimary: true, run: watch },
      ),
    ];
  });
  const sheet = openSheet(t.sokoban.bestSolutions, ...entries, fault.root);
}

interface Form {
  readonly table: Table;
  readonly sheet: Sheet;
  readonly fault: ProblemLine;
}

/** Closes the sheet and uses the moves, or says on the sheet what is wrong with them. */
async function withMoves(form: Form, text: string, use: (moves: string[]) => void): Promise<void> {
  const { table, sheet, fault } = form;
  try {
    const { board } = sokobanLevel(table.game);
    const moves = await runJob("readSokobanMoves", [board, text], { signal: sheet.closed });
    if (!moves || table.closed.aborted) return;
    if (moves.length === 0) {
      fault.say(t.sokoban.errors["not-lurd"]);
      return;
    }
    sheet.close();
    use(moves);
  } catch (error) {
    fault.say(explain(error));
  }
}

/** Restarts first, so that the game in progress can be taken back. */
function load(room: Room, moves: readonly string[]): void {
  room.tools.restart.run(false);
  room.table?.act((game) => {
    markAssisted(game);
    for (const move of moves) playMove(game, move);
    return true;
  });
}
