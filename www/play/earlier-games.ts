// The sheet of the games that were left for another.
import { removeSlot, saveSlot } from "../storage/changes";
import { readOrWarn } from "../storage/outbox";
import { type KeyedSlot, slots } from "../storage/saves";
import { formatClock, formatDate, formatMoment, t } from "../text";
import { openSheet } from "../ui/dom-sheet";
import { removableList } from "../ui/removable-list";
import type { GameModule } from "./contract";
import { restore } from "./saved-game";
import { thumbnailOf } from "./thumbnail";

export function openEarlierGames(
  module: GameModule,
  earlier: readonly KeyedSlot[],
  switchTo: (key: string) => void,
): void {
  const sheet = openSheet(t.play.earlierGames);
  const list = removableList({
    items: earlier.filter(({ state }) => state !== "untouched"),
    emptyText: t.play.noEarlierGames,
    removedText: t.play.gameRemoved,
    describe: (slot) => describe(module, slot, sheet.closed),
    open({ key }) {
      sheet.close();
      switchTo(key);
    },
    async setRemoved(listed, isRemoved) {
      // Another tab may have played on, and Undo puts back all that was removed.
      const stored = await readOrWarn((entries) => entries.get(slots, listed.key));
      const { key, ...slot } = Object.assign(listed, stored);
      if (isRemoved) removeSlot(key);
      else saveSlot(key, slot);
    },
  });
  sheet.body.append(list);
}

function describe(module: GameModule, slot: KeyedSlot, closed: AbortSignal) {
  const { engine } = module;
  const game = restore(engine, slot);
  if (!game) return undefined;
  closed.addEventListener("abort", () => game.free());
  const { canvas, board } = thumbnailOf(module, game, closed);
  const { isTimed } = engine.boardOf(game);
  const status = game.status();
  // Its clock is stopped, so it must not be clear enough to think about.
  canvas.classList.toggle("blurred", isTimed && status === "playing");
  const name = module.titleOf?.(game) ?? module.modeName(engine.modeOf(game));
  const progress = [
    t.play.states[status],
    ...board.counters().map(({ value, label }) => t.play.counted(value, label)),
    isTimed && formatClock(slot.clockMs),
  ];
  return {
    picture: canvas,
    title: slot.day ? `${t.daily.label} · ${formatDate(slot.day)}` : name,
    details: [progress.filter(Boolean).join(" · "), formatMoment(slot.updated)],
  };
}
