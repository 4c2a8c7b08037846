// The screen of a replay's link.
import { asGameName } from "../catalog";
import { codedError } from "../errors";
import { canonical } from "../links/navigation";
import { readReplayAddress } from "../links/replay-address";
import { loadGame } from "../play/load-game";
import { gameAfter, Replaying } from "../play/replaying";
import { SavedGame } from "../play/saved-game";
import { GameScreen } from "../play/screen";
import { withGame } from "../play/with-game";
import { slotsOf } from "../storage/saves";

export async function replayScreen(address: string, signal: AbortSignal): Promise<HTMLElement> {
  const recording = await readReplayAddress(address);
  const name = asGameName(recording.id.split("?", 1)[0] ?? "");
  if (!name) throw codedError("unknown-game");
  const module = await loadGame(name);
  // Refuses a bad move now, rather than in the middle of the show.
  gameAfter(module.engine, recording).free();
  signal.throwIfAborted();
  const screen = new GameScreen(name, module, signal);
  screen.show(() => new Replaying(screen, recording, (id) => playBoard(screen, id)));
  return screen.root;
}

/** Goes on with an unfinished game on this board. A finished one is not shown again. */
function playBoard({ name, module }: GameScreen, id: string): void {
  const { engine } = module;
  const address = canonical(id);
  if (slotsOf(name).find((slot) => slot.address === address)?.state !== "underway") {
    withGame(new engine.Game(id), (game) => {
      if (module.hasSecrets) engine.markAssisted(game);
      SavedGame.begin(engine, name, game, address).saveNow();
    });
  }
  location.hash = address;
}
