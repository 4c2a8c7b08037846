// Hands the player a challenge to send, or their reply to one.
import type { Race } from "#full";
import { sharedLink } from "../../links/board-link";
import { saveRace } from "../../storage/changes";
import type { StoredRace } from "../../storage/races";
import { explain, t } from "../../text";
import { toast } from "../../ui/toast";
import { waitFor } from "../../ui/waiting";
import { ask } from "../../worker/client";
import type { Engine, Play } from "../contract";
import { ownId } from "../own-sender";
import type { SavedGame } from "../saved-game";
import type { GameScreen } from "../screen";
import { openSendSheet, type Sendable } from "../send-sheet";

/** A challenge to beat this game. */
export async function openChallenge(screen: GameScreen, play: Play, saved: SavedGame) {
  const { engine } = screen.module;
  const hadSeenBoard = saved.origin.race?.hadSeenBoard ?? false;
  const open = async () => {
    const id = await ownId();
    if (play.closed.aborted) return;
    const result = engine.resultOf(play.game);
    const race = await ask("makeChallenge", [play.game, "", hadSeenBoard, id], {
      engine: screen.name,
    });
    if (!race || play.closed.aborted) return;
    openSendSheet({
      ...challengeToSend(engine, race),
      picture: async () => (await import("../pictures")).resultPicture(screen, result),
    });
  };
  await waitFor(open(), play.closed).catch((error) => toast(explain(error)));
}

export function challengeToSend(engine: Engine, race: Race): Sendable {
  const words = t.result.send;
  // With no id, a challenge is known by its sender's name, which must then stay.
  const hasId = race.runs[0]?.id !== undefined;
  return {
    title: t.share.challenge,
    about: race.isChecked ? words.about : words.aboutUnchecked,
    message: words.challengeText,
    linkFrom: (name) =>
      sharedLink((hasId ? engine.renameSender(race.address, name) : race).address),
  };
}

/** A reply to send, which holds the player's first run to end, whatever they have played since. */
export function replyToSend(
  engine: Engine,
  key: string,
  stored: StoredRace,
  onSent?: () => void,
): Sendable {
  return {
    title: t.result.sendBack,
    about: t.result.send.aboutReply,
    message: t.result.send.replyText,
    linkFrom: (name) => sharedLink(engine.renameSender(stored.answer ?? "", name).address),
    onSent() {
      saveRace(key, { ...stored, isSent: true });
      onSent?.();
    },
  };
}
