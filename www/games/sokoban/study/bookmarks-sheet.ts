// Positions to return to: those that the player has marked, and the lines that an undo left.
import { playMove, recordingOf, sokobanLevel } from "#engine/sokoban";
import type { SokobanLine } from "#full";
import type { Play } from "../../../play/contract";
import { read } from "../../../storage/outbox";
import { explain } from "../../../text";
import { actionRow, button, element } from "../../../ui/dom";
import { problemLine } from "../../../ui/dom-controls";
import { openSheet } from "../../../ui/dom-sheet";
import { removableList } from "../../../ui/removable-list";
import { toast } from "../../../ui/toast";
import { waitFor } from "../../../ui/waiting";
import { ask } from "../../../worker/client";
import { picture } from "../packs/tile";
import { t } from "../text";
import { type Bookmark, bookmarks, changeTo, isRemoved, saveBookmarks } from "./stores";

export async function openBookmarks(play: Play): Promise<void> {
  const { key, chapter } = sokobanLevel(play.game);
  const fault = problemLine();
  const tell = (error: unknown) => fault.say(explain(error));
  const [marked, lines] = await waitFor(
    Promise.all([
      read((entries) => entries.get(bookmarks, key)).catch(tell),
      ask("sokobanLines", [play.game]).catch(tell),
    ]),
  );
  if (play.closed.aborted) return;
  const words = t.study;
  const stored: Record<string, Bookmark> = marked ?? {};
  const save = (bookmark: Omit<Bookmark, "updated">) => {
    const change = changeTo(stored, bookmark);
    Object.assign(stored, change);
    saveBookmarks(key, change);
  };
  const open = (line: SokobanLine & { isAssisted?: boolean }) => {
    sheet.close();
    if (line.isAssisted) play.offerHelp(() => goTo(play, line.gestures, true));
    else goTo(play, line.gestures, false);
  };

  const markedList = removableList<Bookmark>({
    items: Object.values(stored)
      .filter((bookmark) => !isRemoved(bookmark))
      .sort((first, second) => second.updated - first.updated),
    emptyText: words.noBookmarks,
    removedText: words.bookmarkRemoved,
    describe: ({ board, moves, pushes, isAssisted }) => ({
      picture: picture(board, chapter),
      title: t.sokoban.tally(moves, pushes),
      details: isAssisted ? [words.withHelp] : [],
    }),
    open,
    setRemoved: (bookmark, isGone) => save(isGone ? { ...bookmark, gestures: [] } : bookmark),
  });
  const lineRows = (lines ?? []).map((line) => {
    const tally = element("p", {}, t.sokoban.tally(line.moves, line.pushes));
    return button({ class: "item study" }, () => open(line), picture(line.board, chapter), tally);
  });
  const markHere = () => {
    const { moves = 0, pushes = 0 } = play.game.measures();
    const [, gestures] = recordingOf(play.game);
    save({
      gestures,
      board: play.game.text(),
      moves,
      pushes,
      isAssisted: play.progress.isAssisted,
    });
    sheet.close();
    toast(words.bookmarked, undefined, play.closed);
  };
  const canMark = play.progress.position > 0 && play.progress.status === "playing";
  const sheet = openSheet(
    t.sokoban.bookmarks,
    markedList,
    element("h3", {}, words.lines),
    lineRows.length > 0
      ? element("div", { class: "list" }, ...lineRows)
      : element("p", { class: "muted" }, words.noLines),
    fault.root,
    canMark && actionRow({ label: words.markHere, isPrimary: true, run: markHere }),
  );
}

/** Undoes to where the two lines part, and plays on. The line that is left stays in the log. */
function goTo(play: Play, gestures: readonly string[], isAssisted: boolean): void {
  const [, present] = recordingOf(play.game);
  const parting = gestures.findIndex((gesture, place) => gesture !== present[place]);
  const shared = parting < 0 ? gestures.length : parting;
  play.act((game) => {
    for (let left = present.length; left > shared; left--) game.undo();
    for (const gesture of gestures.slice(shared)) playMove(game, gesture);
    return true;
  }, "retrace");
  if (isAssisted) play.noteHelp();
}
