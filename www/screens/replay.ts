// The screens that replay a game: a link's, or one that is kept on this device.

import type { Game } from "#full";
import { asGameName } from "../catalog";
import { codedError } from "../errors";
import { REVIEW, WATCH } from "../links/addresses";
import { addressOfBoard, playBoard } from "../links/board-link";
import { goBack, goTo, moveOnTo } from "../links/navigation";
import { readOldReplay } from "../links/old-replays";
import type { Engine } from "../play/contract";
import { noteHelp, offerHelp } from "../play/help";
import { loadGame, readerOf } from "../play/load-game";
import { isRecordAtStake } from "../play/record-at-stake";
import { type ReplayExits, Replaying } from "../play/replaying";
import { GameScreen } from "../play/screen";
import { withGame } from "../play/with-game";
import { read } from "../storage/outbox";
import { gameOf, replayKey, replays } from "../storage/records";
import { slots } from "../storage/saves";
import { t } from "../text";
import { learningOf } from "./lesson";

export function linkReplayScreen(address: string, signal: AbortSignal): Promise<HTMLElement> {
  const [, data = "", packed] = address.split("/");
  if (packed === undefined) return oldReplayScreen(data, signal);
  return replayScreen(readerOf(address), { load: (engine) => engine.readReplay(address) }, signal);
}

async function oldReplayScreen(data: string, signal: AbortSignal): Promise<HTMLElement> {
  const { id, moves } = await readOldReplay(data);
  const play = (engine: Engine) => {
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
  const [, key = "", at] = address.split("/");
  const save = await read(async (entries) => {
    const recorded = await entries.get(replays, replayKey({ key, at: Number(at) }));
    return recorded ?? (await entries.get(slots, key))?.save;
  });
  if (save === undefined) throw codedError("no-replay");
  const load = (engine: Engine) => engine.Game.restore(save);
  return replayScreen(gameOf(key), { load, ownAddress: address }, signal);
}

export interface Watched {
  load(engine: Engine): Game;
  /** Of the player's own game, which shows them nothing new. */
  readonly ownAddress?: string;
  readonly atEnd?: ReplayExits["atEnd"];
  /** The player has already agreed to what watching costs. */
  readonly isAgreed?: boolean;
}

export async function replayScreen(game: string, watched: Watched, signal: AbortSignal) {
  const name = asGameName(game);
  if (!name) throw codedError("unknown-game");
  const module = await loadGame(name);
  const { engine } = module;
  signal.throwIfAborted();
  const whole = watched.load(engine);
  try {
    const isOver = whole.status() !== "playing";
    const { ownAddress, atEnd } = watched;
    const playFromHere = (taken: Game) =>
      withGame(taken, () => {
        goTo(addressOfBoard(engine.addressOf(taken)), { attempt: { save: taken.save() } });
      });
    const tryIt = {
      label: t.result.replay.tryIt,
      run: (shown: Game) => playBoard(engine.addressOf(shown)),
    };
    const exits = { playFromHere, atEnd: atEnd ?? tryIt };
    const screen = new GameScreen(name, module, signal);
    // The review of a game under way would be help that no record knew of.
    const loadLearning = isOver ? learningOf(name) : undefined;
    if (loadLearning && ownAddress?.startsWith(REVIEW)) {
      const start = await (await loadLearning()).review(screen, whole, exits);
      signal.throwIfAborted();
      noteHelp(engine, name, whole);
      screen.show(start);
    } else {
      const review = () => moveOnTo(`${ownAddress?.replace(WATCH, REVIEW)}`);
      const more = loadLearning && ownAddress ? { review } : {};
      const replay = new Replaying(screen, whole, { ...exits, ...more });
      screen.show(() => replay);
      if (ownAddress) replay.playOn();
      else watchAsHelp(screen, replay, watched);
    }
    return screen.root;
  } finally {
    whole.free();
  }
}

/** Another player's run waits at its start until it is known what watching would cost. */
async function watchAsHelp(screen: GameScreen, replay: Replaying, watched: Watched) {
  const { name, module, signal } = screen;
  const load = () => watched.load(module.engine);
  const note = () => withGame(load(), (game) => noteHelp(module.engine, name, game));
  const watch = () => {
    note();
    if (!signal.aborted) replay.playOn();
  };
  const mustAsk = !watched.isAgreed && (await isRecordAtStake(screen, load()).catch(() => false));
  if (!mustAsk || replay.entries > 0) watch();
  else if (!signal.aborted) offerHelp(true, watch, () => signal.aborted || goBack());
}
