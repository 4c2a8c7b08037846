// The ⋯ menu of a game's screen, and the sheets that it leads to.
import type { GameName } from "../catalog";
import { boardLink, sharedLink } from "../links/board-link";
import { currentLanguage, explain, t } from "../text";
import { listItem } from "../ui/controls";
import { element, setAttributes } from "../ui/dom";
import { offerText } from "../ui/export";
import { icons } from "../ui/icons";
import { openSheet } from "../ui/sheet";
import { toast } from "../ui/toast";
import { whenLoaded } from "../ui/waiting";
import type { GameModule, Play, Tool } from "./contract";

/** More than this stand in two columns, to stay within a thumb's reach. */
const LONG_MENU = 6;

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
  const sheet = openSheet(
    title,
    element("div", { class: tools.length > LONG_MENU ? "list long" : "list" }, ...items),
  );
}

interface Help {
  readonly steps: readonly string[];
  readonly keys: string;
}

export function openHelp(name: GameName, left: AbortSignal): Promise<void> {
  const loading: Promise<Help> = import(`../games/${name}/help/${currentLanguage()}.ts`);
  return whenLoaded(loading, left, (help) => {
    const pictures = new URL(`../games/${name}/help/pictures.svg`, import.meta.url).href;
    const steps = help.steps.map((line, place) => {
      const picture = element("img", { src: pictures, alt: "" });
      picture.style.objectPosition = `${(100 * place) / (help.steps.length - 1)}% 0`;
      return element("li", {}, picture, line);
    });
    const keys = element("p", { class: "muted keys" }, `${help.keys} ${t.play.keys}`);
    openSheet(t.play.howToPlay, element("ul", { class: "help pictured" }, ...steps), keys);
  });
}

export function openShare({ engine, shareTools }: GameModule, play: Play): void {
  const linkId = engine.linkIdOf(play.game);
  const { hasSecrets, secretKey } = engine.boardOf(play.game);
  const [id, moves] = engine.recordingOf(play.game);
  const { board, replay } = t.share;
  const shareBoard = () => {
    offerText(board, boardLink(linkId));
    // The link lays mines that were not yet laid, so the sender plays its board too.
    if (hasSecrets && !secretKey) play.open(linkId);
  };
  const shareReplay = () => {
    try {
      offerText(replay, sharedLink(engine.replayAddress(id, moves)));
    } catch (error) {
      toast(explain(error));
    }
  };
  const tools = [
    { label: board, icon: icons.share, run: shareBoard },
    { label: replay, icon: icons.play, isDisabled: moves.length === 0, run: shareReplay },
  ];
  openMenu([...tools, ...(shareTools?.(play) ?? [])], t.share.share);
}
