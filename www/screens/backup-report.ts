// What a restore added and what it skipped, with a way to take what it would not overwrite.
import { reopenScreen } from "../links/navigation";
import type { Tally } from "../storage/backup/merge";
import { preferBackup } from "../storage/backup/transfer";
import { applyLanguage, explain, t } from "../text";
import { actionRow, element } from "../ui/dom";
import { openSheet } from "../ui/sheet";
import { applyTheme } from "../ui/theme";
import { toast } from "../ui/toast";
import { loadScreenWords } from "./text";

export async function showRestored(tally: Tally): Promise<void> {
  applyTheme();
  // The restore stands, even if the words of its language do not arrive.
  await applyLanguage()
    .then(loadScreenWords)
    .catch(() => {});
  await reopenScreen();
  const words = t.backup;
  const [added, known] = [inWords(tally.added), inWords(tally.known)];
  const line = (text: string | false) => text && element("p", {}, text);
  openSheet(
    words.restored,
    line(added ? words.added(added) : words.nothingNew),
    line(known !== "" && words.alreadyHere(known)),
    line(tally.unreadable.length > 0 && words.unreadable(tally.unreadable.length)),
    ...conflictOffer(tally, "setting"),
    ...conflictOffer(tally, "photo"),
  );
}

function inWords(counts: Record<string, number>): string {
  const parts = Object.entries(t.backup.kinds).flatMap(([kind, say]) =>
    counts[kind] ? say(counts[kind]) : [],
  );
  return new Intl.ListFormat(t.languageTag).format(parts);
}

function conflictOffer(tally: Tally, kind: "setting" | "photo"): HTMLElement[] {
  const all = Object.entries(tally.conflicts);
  const ofKind = all.filter(([key]) => key.startsWith(`${kind}.`));
  if (ofKind.length === 0) return [];
  const run = async () => {
    try {
      await preferBackup(Object.fromEntries(ofKind));
      const conflicts = Object.fromEntries(all.filter((entry) => !ofKind.includes(entry)));
      const added = { ...tally.added, [kind]: (tally.added[kind] ?? 0) + ofKind.length };
      await showRestored({ ...tally, added, conflicts });
    } catch (error) {
      toast(explain(error));
    }
  };
  const { kept, use } = t.backup.conflicts[kind];
  return [element("p", {}, kept), actionRow({ label: use, run })];
}
