// What a level is called, and the ways to another.
import type { SokobanLevel } from "#engine/sokoban";
import type { Play } from "../../play/contract";
import { loadWords, t, wordsFor } from "../../text";
import { isSheetOpen } from "../../ui/open-sheets";
import { waitFor } from "../../ui/waiting";

export function titleOf({ mode, number, count, title, author }: SokobanLevel): string {
  if (mode === "campaign") return t.sokoban.level(number);
  if (mode === "round") return t.sokoban.round(number, count);
  if (mode !== "custom") return wordsFor(mode, t.sokoban.modes);
  return (title || t.sokoban.untitled) + (author && ` · ${author}`);
}

/** Where a win leads. After a pack's last level, that is the list. */
export async function goOn(play: Play, level: SokobanLevel): Promise<void> {
  const nextInPack = () =>
    waitFor(import("./packs/library")).then((packs) => packs.nextInPack(level));
  // If the pack cannot be read, the list of levels says why.
  const id = level.onwardId ?? (await nextInPack().catch(() => undefined));
  if (play.closed.aborted) return;
  if (id) play.open(id);
  else await openLevels(play, level);
}

export async function openLevels(play: Play, level: SokobanLevel, files?: File[]): Promise<void> {
  const words = loadWords((language) => import(`./packs/text/${language}.ts`));
  const [{ openLevelBrowser }] = await Promise.all([import("./packs/browser"), words]);
  if (play.closed.aborted || isSheetOpen()) return;
  openLevelBrowser((id) => play.open(id), level, files);
}

/** A file dropped on the board is imported, where the browser would have left the page for it. */
export function acceptDroppedPacks(play: Play, level: SokobanLevel): void {
  const drop = (event: DragEvent) => {
    const files = [...(event.dataTransfer?.files ?? [])];
    if (files.length === 0) return;
    event.preventDefault();
    if (!isSheetOpen()) openLevels(play, level, files);
  };
  addEventListener("dragover", (event) => event.preventDefault(), { signal: play.closed });
  addEventListener("drop", drop, { signal: play.closed });
}
