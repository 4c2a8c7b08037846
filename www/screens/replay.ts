// The screens that replay a game: a link's, or one that is kept on this device.
import type { Game } from "#full";
import * as engine from "#full";
import { asGameName } from "../catalog";
import { codedError } from "../errors";
import { WATCH } from "../links/addresses";
import { addressOfBoard } from "../links/board-link";
import { readReplayAddress } from "../links/replay-address";
import { noteSecretsShown } from "../play/board-notes";
import { playBoard, saveAsVisit } from "../play/game-opener";
import { loadGame } from "../play/load-game";
import { type ReplayExits, Replaying } from "../play/replaying";
import { GameScreen } from "../play/screen";
import { loadResultWords } from "../play/text";
import { withGame } from "../play/with-game";
import { read } from "../storage/outbox";
import { gameOf, replayKey, replays } from "../storage/records";
import { slots } from "../storage/saves";
import { t } from "../text";

export async function linkReplayScreen(address: string, signal: AbortSignal): Promise<HTMLElement> {
  const { id, moves } = await readReplayAddress(address);
  const play = () => {
    const game = new engine.Game(id);
    try {
      for (const move of moves) engine.playMove(game, move);
      return game;
    } catch (error) {
      game.free();
      throw error;
    }
  };
  return replayScreen(id.split("?", 1)[0] ?? "", { load: play }, signal);
}

export async function ownReplayScreen(address: string, signal: AbortSignal): Promise<HTMLElement> {
  const [key = "", at] = address.slice(WATCH.length).split("/");
  const save = await read(async (entries) => {
    const recorded = await entries.get(replays, replayKey({ key, at: Number(at) }));
    return recorded ?? (await entries.get(slots, key))?.save;
  });
  if (save === undefined) throw codedError("no-replay");
  return replayScreen(gameOf(key), { load: () => engine.Game.restore(save), isOwn: true }, signal);
}

export interface Watched {
  load(): Game;
  /** The player's own game shows them nothing new, unless it went to its end. */
  readonly isOwn?: boolean;
  readonly atEnd?: ReplayExits["atEnd"];
}

export async function replayScreen(game: string, watched: Watched, signal: AbortSignal) {
  const name = asGameName(game);
  if (!name) throw codedError("unknown-game");
  const [own] = await Promise.all([loadGame(name), loadResultWords(), startFullEngine()]);
  const module = { ...own, engine };
  signal.throwIfAborted();
  return withGame(watched.load(), (whole) => {
    if (!watched.isOwn || whole.status() !== "playing") noteSecretsShown(engine, name, whole);
    const playFromHere = (taken: Game) => {
      const address = addressOfBoard(taken.id());
      saveAsVisit(engine, name, taken, { address });
      location.hash = address;
    };
    const tryIt = { label: t.result.replay.tryIt, run: (shown: Game) => playBoard(shown.id()) };
    const screen = new GameScreen(name, module, signal);
    screen.show(
      () => new Replaying(screen, whole, { playFromHere, atEnd: watched.atEnd ?? tryIt }),
    );
    return screen.root;
  });
}

let starting: Promise<unknown> | undefined;

/** Seeking is left out of a game's own engine, to keep its first download small. */
function startFullEngine(): Promise<unknown> {
  starting ??= engine.default().catch(() => {
    starting = undefined;
    throw codedError("no-engine");
  });
  return starting;
}
