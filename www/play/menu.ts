// The ⋯ menu of a game's screen, and the sheets that it leads to.
import type { Game } from "#full";
import type { GameName } from "../catalog";
import { boardLink } from "../links/board-link";
import { linkTo } from "../links/navigation";
import { replayAddress } from "../links/replay-address";
import { t } from "../text";
import { listItem } from "../ui/controls";
import { element, setAttributes } from "../ui/dom";
import { offerText } from "../ui/export";
import { icons } from "../ui/icons";
import { openSheet } from "../ui/sheet";
import type { Engine, Tool } from "./contract";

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
