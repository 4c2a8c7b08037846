// Makes a challenge, or the reply to one, and hands it to the player.
import { maxLength, pipe, string } from "valibot";
import type { Race } from "#full";
import type { GameName } from "../../catalog";
import { setting } from "../../settings";
import { readOrWarn } from "../../storage/outbox";
import { races, type StoredRace } from "../../storage/races";
import { explain } from "../../text";
import { toast } from "../../ui/toast";
import { waitFor } from "../../ui/waiting";
import { ask } from "../../worker/client";
import type { Play } from "../contract";
import type { SavedGame } from "../saved-game";
import type { GameScreen } from "../screen";
import { openSendSheet } from "./send-sheet";

/** The engine cuts a name to 24 characters, each of which may take two units here. */
export const playerName = setting("playerName", pipe(string(), maxLength(48)), "");

/** The reply to a race, or else a challenge of its own. */
export function linkFor(
  game: GameName,
  play: Play,
  saved: SavedGame,
  race: StoredRace | undefined,
) {
  const [name, hadSeenBoard] = [playerName.get(), saved.origin.race?.hadSeenBoard ?? false];
  return race
    ? ask("answerChallenge", [race.address, play.game, name, hadSeenBoard], { engine: game })
    : ask("makeChallenge", [play.game, name, hadSeenBoard], { engine: game });
}

export async function openChallenge(screen: GameScreen, play: Play, saved: SavedGame) {
  const key = saved.origin.race?.key;
  const open = async () => {
    const stored =
      key === undefined ? undefined : await readOrWarn((entries) => entries.get(races, key));
    const make = async (): Promise<Race | undefined> =>
      play.closed.aborted ? undefined : linkFor(screen.name, play, saved, stored);
    const race = await make();
    if (race && !play.closed.aborted) {
      openSendSheet(screen, screen.module.engine.resultOf(play.game), race, make, playerName);
    }
  };
  await waitFor(open(), play.closed).catch((error) => toast(explain(error)));
}
