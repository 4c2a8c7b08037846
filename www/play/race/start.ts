import type { Race } from "#full";
import type { GameName } from "../../catalog";
import { racingAddress } from "../../links/addresses";
import { currentAddress, moveOnTo } from "../../links/navigation";
import { noteOn } from "../../storage/boards";
import { readOrWarn } from "../../storage/outbox";
import { keyAgainstChallenger } from "../../storage/race-links";
import { races } from "../../storage/races";
import { slotsOf } from "../../storage/saves";
import type { GameModule } from "../contract";
import { withGame } from "../with-game";

/** Goes on with the attempt under way, or begins one that is apart from any other on the board. */
export async function startRace(name: GameName, { engine }: GameModule, race: Race): Promise<void> {
  const from = currentAddress();
  const key = keyAgainstChallenger(race);
  const address = racingAddress(name, key);
  const [slots, note, stored] = await readOrWarn((entries) =>
    Promise.all([
      slotsOf(entries, name),
      noteOn(entries, name, race.boardKey),
      entries.get(races, key),
    ]),
  );
  if (from !== currentAddress()) return;
  const attempt = slots.find((slot) => slot.race?.key === key);
  const hasWatchedSince = stored?.hasWatched && !attempt?.race?.hadSeenBoard;
  if (attempt?.state === "underway" && !hasWatchedSince) return moveOnTo(address);
  const wasPlayed = slots.some(
    (slot) => slot.state !== "untouched" && slot.boardKeys.includes(race.boardKey),
  );
  const hadSeenBoard =
    wasPlayed || Object.values(note).some(Boolean) || stored?.hasWatched === true;
  const save = withGame(new engine.Game(race.id), (game) => {
    if (stored?.hasWatched) engine.markAssisted(game);
    return game.save();
  });
  moveOnTo(address, { attempt: { save, race: { key, hadSeenBoard } } });
}
