// The ⋯ menu of a game's screen, and the sheets that it leads to.
import { Game, recordingOf } from "#play";
import { dailyDateOf } from "../daily/calendar";
import type { GameName } from "../games";
import { boardLink } from "../links/board-link";
import { replayAddress } from "../links/replay-address";
import { linkTo } from "../navigation";
import { type KeyedSlot, slotsOf } from "../storage/saves";
import { formatDate, formatMoment, t } from "../text";
import { listItem } from "../ui/controls";
import { element, setAttributes } from "../ui/dom";
import { offerText } from "../ui/export";
import { icons } from "../ui/icons";
import { openSheet } from "../ui/sheet";
import type { GameModule, Tool } from "./contract";
import type { GameScreen } from "./screen";
import type { Table } from "./table";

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

export function openShare(table: Table): void {
  const link = boardLink(table.game.id());
  const [id, moves] = recordingOf(table.game);
  const { board, replay } = t.share;
  const shareReplay = async () => offerText(replay, linkTo(await replayAddress(id, moves)));
  const tools = [
    { label: board, icon: icons.share, run: () => offerText(board, link) },
    { label: replay, icon: icons.play, isDisabled: moves.length === 0, run: shareReplay },
  ];
  openMenu(tools, t.share.share);
}

export function openEarlierGames(screen: GameScreen): void {
  const slots = slotsOf(screen.name).filter(
    (slot) => slot.key !== screen.table?.session.key && slot.state !== "untouched",
  );
  if (slots.length === 0) {
    openSheet(t.play.earlierGames, element("p", { class: "muted" }, t.play.noEarlierGames));
    return;
  }
  const tools = slots.map((slot) => ({
    label: describeSlot(slot, screen.module),
    icon: slot.state === "over" ? icons.check : icons.play,
    run: () => screen.dealer.switchTo(slot.key),
  }));
  openMenu(tools, t.play.earlierGames);
}

function describeSlot(slot: KeyedSlot, module: GameModule): string {
  const when = formatMoment(slot.updated);
  const date = dailyDateOf(slot.address);
  if (date) return `${t.daily.label} · ${formatDate(date)}`;
  try {
    const game = Game.restore(slot.save);
    const mode = module.modeOf(game);
    game.free();
    return `${module.modeName(mode)} · ${when}`;
  } catch {
    // Choosing it will set it aside and say so.
    return when;
  }
}
