// What a level is called, and the ways to another.
import type { SokobanLevel } from "#play";
import type { Table } from "../play/table";
import { loadWords, t } from "../text";
import { isSheetOpen } from "../ui/open-sheets";

export function titleOf({ source, number, count, labels }: SokobanLevel): string {
  if (source === "campaign") return t.sokoban.level(number);
  if (source === "round") return t.sokoban.round(number, count);
  if (source !== "custom") return t.sokoban.modes[source];
  const [title, author] = labels;
  return (title || t.sokoban.untitled) + (author && ` · ${author}`);
}

export function isLast({ number, count }: SokobanLevel): boolean {
  return count > 0 && number === count;
}

/** Another level like this one. A pack's next level is not known here. */
export function anotherId(level: SokobanLevel): string {
  const { source, number } = level;
  if (source === "round") return `sokoban?round=${number}`;
  if (source === "custom") return "sokoban?grade=medium";
  if (source !== "campaign") return `sokoban?grade=${source}`;
  return isLast(level) ? "sokoban?grade=hard" : `sokoban?level=${number + 1}`;
}

/** Where a win leads. After the last round comes the first; after a pack's last level, the list. */
export async function goOn(table: Table, level: SokobanLevel): Promise<void> {
  const { source, number, count } = level;
  let id: string | undefined = anotherId(level);
  if (source === "round") id = `sokoban?round=${(number % count) + 1}`;
  if (source === "custom") id = await (await import("./packs/shelf")).nextInPack(level);
  if (table.closed.aborted) return;
  if (id) table.room.open(id);
  else await openLevels(table, level);
}

export async function openLevels(table: Table, level: SokobanLevel, files?: File[]): Promise<void> {
  const [{ openLevelBrowser }] = await Promise.all([import("./packs/browser"), loadWords("packs")]);
  if (table.closed.aborted || isSheetOpen()) return;
  openLevelBrowser((id) => table.room.open(id), level, files);
}

/** A file dropped on the board is imported, where the browser would have left the page for it. */
export function acceptDroppedPacks(table: Table, level: SokobanLevel): void {
  const drop = (event: DragEvent) => {
    const files = [...(event.dataTransfer?.files ?? [])];
    if (files.length === 0) return;
    event.preventDefault();
    if (!isSheetOpen()) openLevels(table, level, files);
  };
  addEventListener("dragover", (event) => event.preventDefault(), { signal: table.closed });
  addEventListener("drop", drop, { signal: table.closed });
}
