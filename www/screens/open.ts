// The Open sheet: one way in for a link, a board, a level pack or a backup.

import { codedError } from "../errors";
import { playBoard } from "../links/board-link";
import { currentAddress, goTo } from "../links/navigation";
import { refusalLine } from "../play/refusal";
import { t } from "../text";
import { actionRow, element, fill } from "../ui/dom";
import { filePicker } from "../ui/dom-controls";
import { openSheet } from "../ui/dom-sheet";
import { contentsOf } from "../ui/file-contents";
import { acceptDropsAndPastes, PastedText } from "../ui/opened-files";
import { ask, LONG_WORK } from "../worker/client";
import { restoreFile } from "./backup";
import { openChatFile } from "./friends/paste";

/** A backup names its format at its start, or at its end if an editor has sorted its keys. */
const BACKUP_MARK = /"format"\s*:\s*"fairsquare-backup"/;
const BYTES_TO_GLANCE_AT = 1000;

/** `dropped` files are opened at once. */
export async function showOpenSheet(dropped: File[] = []): Promise<void> {
  if (currentAddress() !== "") return;
  const words = t.reading;
  const box = element("textarea", {
    rows: 4,
    "aria-label": words.pasteHere,
    placeholder: words.pasteHere,
    autocapitalize: "off",
    autocorrect: "off",
    spellcheck: "false",
  });
  const refused = refusalLine(playBoard);
  const bar = element("progress", { hidden: true, "aria-label": words.working });
  const open = async (files: File[]) => {
    if (!bar.hidden) return;
    fill(refused.root);
    bar.removeAttribute("value");
    bar.hidden = false;
    await openFiles(files, bar, sheet.closed).catch(refused.show);
    bar.hidden = true;
  };
  const openText = () => (box.value.trim() ? open([new PastedText(box.value)]) : box.focus());
  const actions = actionRow({ label: t.home.open, isPrimary: true, run: openText });
  const picker = filePicker(words.chooseFiles, open);
  picker.querySelector("input")?.setAttribute("multiple", "");
  actions.prepend(picker);
  const about = element("p", { class: "muted" }, words.about);
  const sheet = openSheet(t.home.open, about, box, bar, refused.root, actions);
  acceptDropsAndPastes(open, sheet.closed);
  if (dropped.length > 0) await open(dropped);
}

async function openFiles(files: File[], bar: HTMLProgressElement, signal: AbortSignal) {
  const [file] = files;
  if (!file) return;
  const backups = await Promise.all(files.map(isBackup));
  if (files.length > 1) {
    if (backups.includes(true)) throw codedError("many-files");
    return goTo("sokoban", { files });
  }
  if (backups.includes(true)) return restoreFile(file, bar);
  if (await openChatFile(file)) return;
  const address = await ask("readOpened", [await contentsOf(file)], { ...LONG_WORK, signal });
  if (address === null) goTo("sokoban", { files });
  else if (address !== undefined) playBoard(address);
}

async function isBackup(file: File): Promise<boolean> {
  const ends = new Blob([file.slice(0, BYTES_TO_GLANCE_AT), file.slice(-BYTES_TO_GLANCE_AT)]);
  return BACKUP_MARK.test(await ends.text().catch(() => ""));
}
