// The player's own pack: its levels, the ways to begin another, and its export.
import { uniqueKey } from "../../../storage/format";
import { read } from "../../../storage/outbox";
import { explain } from "../../../text";
import { explainWhere } from "../../../text/trouble";
import { actionRow, type Child, element } from "../../../ui/dom";
import { problemLine } from "../../../ui/dom-controls";
import { openSheet } from "../../../ui/dom-sheet";
import { offerFiles } from "../../../ui/export";
import { closeSheets } from "../../../ui/open-sheets";
import { removableList } from "../../../ui/removable-list";
import { toast } from "../../../ui/toast";
import { waitFor } from "../../../ui/waiting";
import { ask } from "../../../worker/client";
import { pictureOf } from "../packs/tile";
import { writeInParts } from "../packs/transfer";
import { t } from "../text";
import { cellsOf } from "./draft-board";
import { editText, openEditor, ownAuthor, ownPackTitle, setDraftRemoved } from "./drafts";
import { levelOf } from "./publishing";
import { textField } from "./sheets";
import { drafts } from "./store";
import "./editor.css";

/** In the order in which they were begun. */
async function readOwn() {
  const all = await read((entries) => entries.all(drafts));
  return [...all].filter(([, { isRemoved }]) => !isRemoved).map(([key, draft]) => ({ key, draft }));
}

export async function ownLevelsPage(): Promise<Child[]> {
  const own = await readOwn();
  const items = await Promise.all(
    own.map(async (one) => ({
      ...one,
      view: await ask("sokobanDraftView", [one.draft.present.rows, true]),
    })),
  );
  const words = t.editor;
  const edit = (key: string) => {
    closeSheets();
    openEditor(key);
  };
  const list = removableList({
    items: items.reverse(),
    emptyText: words.noLevels,
    removedText: words.removed,
    describe: ({ draft, view }) =>
      view && {
        picture: pictureOf(() => ({ cells: cellsOf(view), keeper: view.keeper })),
        title: draft.title || t.sokoban.untitled,
        details: [t.play.counted(view.boxes, words.boxes(view.boxes))],
      },
    open: ({ key }) => edit(key),
    setRemoved: ({ key }, isRemoved) => setDraftRemoved(key, isRemoved),
  });
  const actions = actionRow(
    ...(own.length > 0 ? [{ label: words.export, run: openExport }] : []),
    { label: words.fromText, run: openPaste },
    { label: words.newLevel, isPrimary: true, run: () => edit(uniqueKey()) },
  );
  return [element("div", { class: "scrolls own-levels", tabindex: 0 }, list), actions];
}

export async function openOwnLevels(): Promise<void> {
  await waitFor(ownLevelsPage()).then(
    (page) => openSheet(t.editor.myLevels, ...page),
    (error) => toast(explain(error)),
  );
}

function openPaste(): void {
  const words = t.editor;
  const field = element("textarea", {
    rows: 6,
    wrap: "off",
    "aria-label": words.pasteHere,
    placeholder: words.pasteHere,
  });
  const fault = problemLine();
  const run = () =>
    field.value.trim() === ""
      ? field.focus()
      : editText(field.value).catch((error) => fault.say(explainWhere(error)));
  openSheet(
    words.fromText,
    field,
    fault.root,
    actionRow({ label: words.open, isPrimary: true, run }),
  );
}

function openExport(): void {
  const words = t.editor;
  const fault = problemLine();
  const run = () => waitFor(exportOwn(fault.say)).catch((error) => fault.say(explain(error)));
  openSheet(
    words.export,
    textField(words.packTitle, ownPackTitle.get(), ownPackTitle.set),
    textField(words.author, ownAuthor.get(), ownAuthor.set),
    fault.root,
    actionRow({ label: words.exportSok, isPrimary: true, run }),
  );
}

async function exportOwn(say: (text: string) => void): Promise<void> {
  const found = await Promise.all((await readOwn()).map(({ draft }) => levelOf(draft)));
  const levels = found.filter((level) => level !== undefined);
  const leftOut = found.length - levels.length;
  if (levels.length === 0) return say(t.editor.noneFinished);
  const title = ownPackTitle.get() || t.editor.myLevels;
  offerFiles(t.editor.exportSok, await writeInParts(title, levels), `${title}.sok`);
  if (leftOut > 0) toast(t.editor.leftOut(leftOut));
}
