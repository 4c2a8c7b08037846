// The ⋯ menu of a game's screen, and the sheets that it leads to.
import type { Game } from "#full";
import type { GameName } from "../catalog";
import { boardLink } from "../links/board-link";
import { dailyDateOf } from "../links/calendar";
import { linkTo } from "../links/navigation";
import { replayAddress } from "../links/replay-address";
import { type KeyedSlot, slotsOf } from "../storage/saves";
import { formatDate, formatMoment, t } from "../text";
import { listItem } from "../ui/controls";
import { element, setAttributes } from "../ui/dom";
import { offerText } from "../ui/export";
import { icons } from "../ui/icons";
import { openSheet } from "../ui/sheet";
import type { Engine, GameModule, Tool } from "./contract";
import { withGame } from "./with-game";

export function openMenu(tools: readonly Tool[], title = t.play.menu): void {
  const items = tools.map((tool) => {
    const choose = () => {
      sheet.close();
      tool.run(false);
    };
    const item = listItem(tool.label, choose, tool.icon);
    setAttributes(item, { disabled: tool.isDisabled, "aria-pressed": tool.isOn?.toString() });
    return item;
  });
  const sheet = openSheet(title, element("div", { class: "list" }, ...items));
}

export function openHelp(name: GameName): void {
  const steps = t[name].help.map((line) => element("li", {}, line));
  const keys = element("p", { class: "muted keys" }, `${t[name].keys} ${t.play.keys}`);
  openSheet(t.play.howToPlay, element("ul", { class: `help ${name}` }, ...steps), keys);
}

export function openShare(engine: Engine, game: Game): void {
  const link = boardLink(game.id());
  const [id, moves] = engine.recordingOf(game);
  const { board, replay } = t.share;
  const shareReplay = async () => offerText(replay, linkTo(await replayAddress(id, moves)));
  const tools = [
    { label: board, icon: icons.share, run: () => offerText(board, link) },
    { label: replay, icon: icons.play, isDisabled: moves.length === 0, run: shareReplay },
  ];
  openMenu(tools, t.share.share);
}

export function openEarlierGames(
  { name, module }: { name: GameName; module: GameModule },
  currentKey: string | undefined,
  switchTo: (key: string) => void,
): void {
  const slots = slotsOf(name).filter(
    (slot) => slot.key !== currentKey && slot.state !== "untouched",
  );
  if (slots.length === 0) {
    openSheet(t.play.earlierGames, element("p", { class: "muted" }, t.play.noEarlierGames));
    return;
  }
  const tools = slots.map((slot) => ({
    label: describeSlot(slot, module),
    icon: slot.state === "over" ? icons.check : icons.play,
    run: () => switchTo(slot.key),
  }));
  openMenu(tools, t.play.earlierGames);
}

function describeSlot(slot: KeyedSlot, module: GameModule): string {
  const when = formatMoment(slot.updated);
  const date = dailyDateOf(slot.address);
  if (date) return `${t.daily.label} · ${formatDate(date)}`;
  try {
    const mode = withGame(module.engine.Game.restore(slot.save), module.engine.modeOf);
    return `${module.modeName(mode)} · ${when}`;
  } catch {
    // Choosing it will set it aside and say so.
    return when;
  }
}
