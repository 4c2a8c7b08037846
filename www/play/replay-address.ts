import type { Game } from "#full";
import type { Engine } from "./contract";

/**
 * A replay to send. Like a board's link, it leaves out what was sent to this player alone, such
 * as a gift's message. Where the moves lay the secrets, they must start from the id as dealt.
 */
export function replayAddressOf(engine: Engine, game: Game): string {
  const [dealtId, moves] = engine.recordingOf(game);
  const id = engine.boardOf(game).hasSecrets ? dealtId : engine.linkIdOf(game);
  return engine.replayAddress(id, moves);
}
