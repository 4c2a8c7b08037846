// The ⋯ menu of a game's screen, and the sheets that it leads to.
import type { GameName } from "../catalog";
import { boardLink, sharedLink } from "../links/board-link";
import { explain, t } from "../text";
import { Button, Icon } from "../ui/controls";
import { offerText } from "../ui/export";
import { icons } from "../ui/icons";
import { openSheet } from "../ui/sheet";
import { toast } from "../ui/toast";
import type { GameModule, Play, Tool } from "./contract";

/** More than this stand in two columns, to stay within a thumb's reach. */
const LONG_MENU = 6;

export function openMenu(tools: readonly Tool[], title = t.play.menu): void {
  openSheet(title, (sheet) => (
    <div class={tools.length > LONG_MENU ? "list long" : "list"}>
      {tools.map((tool) => (
        <Button
          key={tool.label}
          class="item"
          disabled={tool.isDisabled}
          aria-pressed={tool.isOn}
          onPress={() => {
            sheet.close();
            tool.run(false);
          }}
        >
          <Icon path={tool.icon} />
          {tool.label}
        </Button>
      ))}
    </div>
  ));
}

export function openHelp(name: GameName, module: GameModule): void {
  const { steps, keys } = module.howToPlay();
  const pictures = new URL(`../games/${name}/help.svg`, import.meta.url).href;
  const positionOf = (place: number) => `${(100 * place) / (steps.length - 1)}% 0`;
  openSheet(t.play.howToPlay, () => (
    <>
      <ul class="help pictured">
        {steps.map((step, place) => (
          <li key={step}>
            <img src={pictures} alt="" style={{ objectPosition: positionOf(place) }} />
            {step}
          </li>
        ))}
      </ul>
      <p class="muted keys">{`${keys} ${t.play.keys}`}</p>
    </>
  ));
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
