// The Share sheet. It leads with a challenge after a game, and with the puzzle itself during one.
import { boardLink, sharedLink } from "../links/board-link";
import { explain, t } from "../text";
import { canShare, copyOrShow, shareText } from "../ui/export";
import { icons } from "../ui/icons";
import { toast } from "../ui/toast";
import type { Engine, GameMenu, Play, Tool } from "./contract";
import { openMenu } from "./menu";
import { replayAddressOf } from "./replay-address";

/** `challenge` is missing for a game that cannot be raced. */
export function openShare(engine: Engine, play: Play, own: GameMenu, challenge?: () => void): void {
  const words = t.share;
  const { status, position } = play.progress;
  const { share = [], exports = [] } = own;
  const tools: (Tool | false | undefined)[] = [
    status !== "playing" &&
      challenge && {
        label: words.challenge,
        about: words.aboutChallenge,
        icon: icons.flag,
        run: challenge,
      },
    {
      label: words.board,
      about: words.aboutBoard,
      icon: icons.share,
      run: () => shareBoard(engine, play),
    },
    ...share,
    position > 0 && {
      label: words.replay,
      about: words.aboutReplay,
      icon: icons.play,
      run: () => shareReplay(engine, play),
    },
    exports.length > 0 && {
      label: words.export,
      about: words.aboutExport,
      icon: icons.file,
      run: () => openMenu(exports, words.export),
    },
  ];
  openMenu(
    tools.flatMap((tool) => tool || []),
    words.share,
  );
}

function sendLink(link: string): void {
  if (canShare()) shareText(link);
  else copyOrShow(link);
}

function shareBoard(engine: Engine, play: Play): void {
  const linkId = engine.linkIdOf(play.game);
  const { hasSecrets, secretKey } = engine.boardOf(play.game);
  sendLink(boardLink(linkId));
  // The link lays mines that were not yet laid, so the sender plays its board too.
  if (hasSecrets && !secretKey) play.open(linkId);
}

function shareReplay(engine: Engine, play: Play): void {
  try {
    sendLink(sharedLink(replayAddressOf(engine, play.game)));
  } catch (error) {
    toast(explain(error));
  }
}
