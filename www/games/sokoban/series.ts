// What a level is called, and the ways to another.
import { number as anyNumber } from "valibot";
import type { SokobanLevel } from "#engine/sokoban";
import type { Play } from "../../play/contract";
import { takeFilesFor } from "../../play/game-opener";
import { setting } from "../../settings";
import { t, wordsFor } from "../../text";
import type { Action } from "../../ui/dom";
import { isSheetOpen } from "../../ui/open-sheets";
import { waitFor } from "../../ui/waiting";
import { roundsWonAfter } from "./rounds-won";

const roundsWon = setting("sokoban.roundsWon", anyNumber(), 0);

export function titleOf({ mode, number, count, title, author }: SokobanLevel): string {
  if (mode === "campaign") return t.sokoban.level(number);
  if (mode === "round") return t.sokoban.round(number, count);
  if (mode !== "custom") return wordsFor(mode, t.sokoban.modes);
  return (title || t.sokoban.untitled) + (author && ` · ${author}`);
}

/** Where a win leads, named for what it opens. */
export function nextInSeries(play: Play, level: SokobanLevel): Action {
  const isLast = level.count > 0 && level.number === level.count;
  const [next, afterLast] =
    level.mode === "round"
      ? [t.sokoban.nextRound, t.play.playAgain]
      : [t.sokoban.nextLevel, t.sokoban.freshLevel];
  return { label: isLast ? afterLast : next, run: () => goOn(play, level) };
}

/** Counts a won round, and marks the game that ends a run through them all. */
export function noteRoundWon(play: Play, { number, count }: SokobanLevel): void {
  const won = roundsWonAfter(roundsWon.get(), number);
  if (won === count) play.remember("isAllCleared", true);
  roundsWon.set(won % count);
}

/** After a pack's last level comes the list. */
async function goOn(play: Play, level: SokobanLevel): Promise<void> {
  const nextInPack = () =>
    waitFor(import("./packs/library")).then((packs) => packs.nextInPack(level));
  // If the pack cannot be read, the list of levels says why.
  const id = level.onwardId ?? (await nextInPack().catch(() => undefined));
  if (play.closed.aborted) return;
  if (id) play.open(id);
  else await openLevels(play, level);
}

export async function openLevels(
  play: Play,
  level: SokobanLevel,
  start?: File[] | "chapters",
): Promise<void> {
  const loading = import("./packs/browser").then(async (browser) => {
    await browser.loadPackWords();
    return browser;
  });
  const { openLevelBrowser } = await waitFor(loading, play.closed);
  if (play.closed.aborted || isSheetOpen()) return;
  openLevelBrowser((id) => play.open(id), level, start);
}

/** Imports the files from Open, and any dropped on the board, for which the browser would leave. */
export function acceptDroppedPacks(play: Play, level: SokobanLevel): void {
  const handed = takeFilesFor("sokoban");
  if (handed) openLevels(play, level, handed);
  const drop = (event: DragEvent) => {
    const files = [...(event.dataTransfer?.files ?? [])];
    if (files.length === 0) return;
    event.preventDefault();
    if (!isSheetOpen()) openLevels(play, level, files);
  };
  addEventListener("dragover", (event) => event.preventDefault(), { signal: play.closed });
  addEventListener("drop", drop, { signal: play.closed });
}
