// The Backup sheet.
import { codedError } from "../errors";
import { today } from "../links/calendar";
import { currentAddress } from "../links/navigation";
import { LARGEST_BACKUP } from "../storage/backup/file";
import { makeBackups, restoreBackup } from "../storage/backup/transfer";
import { isInSafariTab } from "../storage/eviction";
import { explain, t } from "../text";
import { actionRow, element, fill } from "../ui/dom";
import { filePicker, type ProblemLine, problemLine } from "../ui/dom-controls";
import { openSheet } from "../ui/dom-sheet";
import { offerFiles } from "../ui/export";
import { waitFor } from "../ui/waiting";
import { showRestored } from "./backup-report";
import { storedKinds } from "./stored-kinds";

export async function openBackup(): Promise<void> {
  if (currentAddress() !== "") return;
  const words = t.backup;
  const pasted = element("textarea", { rows: 2, "aria-label": words.pasteHere });
  pasted.placeholder = words.pasteHere;
  const problem = problemLine();
  const bar = element("progress", { hidden: true, "aria-label": words.restoring });
  const restore = (source: Blob) => bar.hidden && restoreFrom(source, bar, problem);
  const make = () =>
    waitFor(makeBackups(storedKinds)).then(
      (parts) => offerFiles(words.title, parts, `fairsquare-${today()}.json`),
      (error) => problem.say(explain(error)),
    );
  openSheet(
    words.title,
    element("p", {}, words.about),
    actionRow({ label: words.make, isPrimary: true, run: make }),
    element("p", {}, words.aboutRestoring),
    filePicker(words.restoreFile, ([file]) => file && restore(file)),
    pasted,
    actionRow({ label: words.restoreText, run: () => restore(new Blob([pasted.value])) }),
    bar,
    problem.root,
    element("p", { class: "muted" }, isInSafariTab() ? words.safari : words.mayBeErased),
    await askToKeep(),
  );
}

/** Reports what it added. If it rejects, nothing was changed. */
export async function restoreFile(source: Blob, bar: HTMLProgressElement): Promise<void> {
  if (source.size > LARGEST_BACKUP) throw codedError("backup-too-large");
  const showProgress = (fraction: number) => bar.setAttribute("value", String(fraction));
  await showRestored(await restoreBackup(await source.text(), storedKinds, showProgress));
}

async function restoreFrom(source: Blob, bar: HTMLProgressElement, problem: ProblemLine) {
  try {
    problem.say("");
    bar.removeAttribute("value");
    bar.hidden = false;
    bar.scrollIntoView({ block: "nearest" });
    await restoreFile(source, bar);
  } catch (error) {
    problem.say(`${explain(error)} ${t.backup.nothingChanged}`);
  } finally {
    bar.hidden = true;
  }
}

/** Firefox shows a prompt for this, so it is asked only from a tap. Safari's week ignores it. */
async function askToKeep(): Promise<HTMLElement | undefined> {
  const { storage } = navigator;
  if (!storage?.persist || isInSafariTab() || (await storage.persisted().catch(() => true))) {
    return undefined;
  }
  const holder = element("div", { role: "status" });
  const run = async () => {
    const isKept = await storage.persist().catch(() => false);
    fill(holder, element("p", { class: "muted" }, isKept ? t.backup.kept : t.backup.notKept));
  };
  fill(holder, actionRow({ label: t.backup.askToKeep, run }));
  return holder;
}
