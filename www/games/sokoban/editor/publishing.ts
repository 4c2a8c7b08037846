// A draft on its way out of the editor: to be played, as a link, or in a pack.
import * as engine from "#full";
import { addressOfBoard, boardLink } from "../../../links/board-link";
import { saveAsVisit } from "../../../play/game-opener";
import { t } from "../../../text";
import { offerText } from "../../../ui/export";
import { toast } from "../../../ui/toast";
import { ask } from "../../../worker/client";
import { levelId } from "../packs/library";
import type { Level } from "../packs/stores";
import { ownAuthor } from "./drafts";
import type { StoredDraft } from "./store";

/** Throws, naming the cause, if the draft is no level. */
function idOf({ title, present }: StoredDraft, more: { pack?: string; solution?: string }): string {
  const board = engine.sokobanDraftLevel(present.rows);
  return levelId({ board, title, author: ownAuthor.get(), ...more });
}

export function testPlay(key: string, draft: StoredDraft, message?: string): void {
  const verdict = engine.sokobanJudge(draft.present, 0);
  const solution = verdict.kind === "winnable" ? verdict.solution : undefined;
  const id = idOf(draft, { pack: `own.${key}`, solution });
  const address = addressOfBoard(id);
  saveAsVisit(engine, "sokoban", new engine.Game(id), { address });
  location.hash = address;
  if (message) addEventListener("hashchange", () => toast(message), { once: true });
}

export function offerLink(_key: string, draft: StoredDraft): void {
  offerText(t.share.board, boardLink(idOf(draft, {})));
}

/** The draft as a level of the player's pack, unless something is known to be wrong with it. */
export async function levelOf({ title, present }: StoredDraft): Promise<Level | undefined> {
  const verdict = await ask("sokobanJudge", [present, 20]);
  const board = verdict?.kind !== "faulty" && (await ask("sokobanDraftLevel", [present.rows]));
  if (!board) return undefined;
  const solutions = verdict?.kind === "winnable" ? [verdict.solution] : [];
  return { title, author: ownAuthor.get(), board, solutions };
}
