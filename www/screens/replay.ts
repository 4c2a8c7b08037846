// The screen of a replay's link.
import { asGameName } from "../catalog";
import { codedError } from "../errors";
import { readReplayAddress } from "../links/replay-address";
import { noteSecretsShown } from "../play/board-notes";
import { playBoard } from "../play/game-opener";
import { loadGame } from "../play/load-game";
import { gameAfter, Replaying } from "../play/replaying";
import { GameScreen } from "../play/screen";
import { withGame } from "../play/with-game";

export async function replayScreen(address: string, signal: AbortSignal): Promise<HTMLElement> {
  const recording = await readReplayAddress(address);
  const name = asGameName(recording.id.split("?", 1)[0] ?? "");
  if (!name) throw codedError("unknown-game");
  const module = await loadGame(name);
  // Refuses a bad move now, rather than in the middle of the show.
  withGame(gameAfter(module.engine, recording), (game) =>
    noteSecretsShown(module.engine, name, game),
  );
  signal.throwIfAborted();
  const screen = new GameScreen(name, module, signal);
  screen.show(() => new Replaying(screen, recording, playBoard));
  return screen.root;
}
