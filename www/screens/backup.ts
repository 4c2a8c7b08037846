// The Backup sheet.

import { codedError } from "../errors";
import { today } from "../links/calendar";
import { reopenScreen } from "../links/navigation";
import { makeBackup, restoreBackup } from "../storage/backup/transfer";
import { applyLanguage, explain, t } from "../text";
import { filePicker, problemLine } from "../ui/controls";
import { actionRow, element } from "../ui/dom";
import { offerText } from "../ui/export";
import { openSheet } from "../ui/sheet";
import { applyTheme } from "../ui/theme";
import { toast } from "../ui/toast";
import { formats } from "./backup-formats";

const LARGEST_BACKUP = 256 * 2 ** 20;

export function openBackup(): void {
  const words = t.backup;
  const pasted = element("textarea", { rows: 2, "aria-label": words.pasteHere });
  pasted.placeholder = words.pasteHere;
  const problem = problemLine();
  const restore = async (source: Blob) => {
    try {
      if (source.size > LARGEST_BACKUP) throw codedError("backup-too-large");
      await restoreBackup(await source.text(), formats);
      await showRestored();
    } catch (error) {
      problem.say(explain(error));
    }
  };
  const make = async () => offerText(words.title, await makeBackup(), `fairsquare-${today()}.json`);
  openSheet(
    words.title,
    element("p", {}, words.about),
    actionRow({ label: words.make, isPrimary: true, run: make }),
    element("p", {}, words.aboutRestoring),
    filePicker(words.restoreFile, ([file]) => file && restore(file)),
    pasted,
    actionRow({ label: words.restoreText, run: () => restore(new Blob([pasted.value])) }),
    problem.root,
  );
}

async function showRestored(): Promise<void> {
  applyTheme();
  await applyLanguage();
  await reopenScreen();
  toast(t.backup.restored);
}
