// The activity of watching a list of moves, with play, pause and step.
import type { Game } from "#full";
import { t } from "../text";
import { icons } from "../ui/icons";
import { tracked } from "../ui/stale";
import type { Activity, Card, Change, Engine, GameBoard, Tool } from "./contract";
import type { GameScreen } from "./screen";
import { withGame } from "./with-game";

const USUAL_DELAY_MS = 320;
const OPENING_DELAY_MS = 600;

export interface Recording {
  readonly id: string;
  readonly moves: readonly string[];
}

/** Throws if the rules refuse a move. */
export function gameAfter(engine: Engine, { id, moves }: Recording, count = moves.length): Game {
  const game = new engine.Game(id);
  try {
    for (const move of moves.slice(0, count)) engine.playMove(game, move);
    return game;
  } catch (error) {
    game.free();
    throw error;
  }
}

export class Replaying implements Activity {
  readonly board: GameBoard;
  readonly controls = {};
  readonly #closing = new AbortController();
  readonly #shown = tracked({ position: 0, isPlaying: false });
  /** In the moves that the game's own counter shows. */
  readonly #total: number;
  #game: Game;
  #timer: number | undefined;

  /** @param playBoard Leaves the replay to play the board with this id. */
  constructor(
    private readonly screen: GameScreen,
    private readonly recording: Recording,
    private readonly playBoard: (id: string) => void,
  ) {
    const { engine, countMoves } = screen.module;
    this.#total = countMoves
      ? withGame(gameAfter(engine, recording), countMoves)
      : recording.moves.length;
    this.#game = gameAfter(engine, recording, 0);
    this.board = screen.module.mountBoard(this.#game, screen.view, this.#closing.signal);
    this.#playAfter(OPENING_DELAY_MS);
  }

  subtitle(): string {
    return t.replay.title;
  }

  counters() {
    return this.board.counters();
  }

  card(): Card {
    const { position, isPlaying } = this.#shown;
    const played = this.screen.module.countMoves?.(this.#game) ?? position;
    const tryIt = () => this.playBoard(this.#game.id());
    return {
      title: t.replay.title,
      // A count that changed at every move would have a screen reader talking non-stop.
      text: isPlaying ? t.replay.playing : t.replay.place(played, this.#total),
      actions: this.#isAtEnd ? [{ label: t.replay.tryIt, isPrimary: true, run: tryIt }] : [],
    };
  }

  tools(): Tool[] {
    const isAtStart = this.#shown.position === 0;
    const paused = (step: () => void) => () => {
      this.#stop();
      step();
    };
    const play = () => {
      const delayMs = this.#isAtEnd ? OPENING_DELAY_MS : 0;
      if (this.#isAtEnd) this.#seek(0);
      this.#playAfter(delayMs);
    };
    const rewind = paused(() => this.#seek(0));
    return [
      { label: t.replay.rewind, icon: icons.restart, key: "r", isDisabled: isAtStart, run: rewind },
      {
        label: t.replay.back,
        icon: icons.undo,
        key: "z",
        repeats: true,
        isDisabled: isAtStart,
        run: paused(() => this.#stepBack()),
      },
      this.#shown.isPlaying
        ? { label: t.replay.pause, icon: icons.pause, key: " ", run: () => this.#stop() }
        : { label: t.replay.play, icon: icons.play, key: " ", run: play },
      {
        label: t.replay.step,
        icon: icons.redo,
        key: "y",
        repeats: true,
        isDisabled: this.#isAtEnd,
        run: paused(() => this.#step()),
      },
    ];
  }

  setAttention(): void {}

  close(): void {
    this.#stop();
    this.#closing.abort();
    this.#game.free();
  }

  get #isAtEnd(): boolean {
    return this.#shown.position === this.recording.moves.length;
  }

  #showAt(position: number, change: Change): void {
    this.#shown.position = position;
    this.board.show(this.#game, change);
  }

  #seek(position: number): void {
    this.#game.free();
    this.#game = gameAfter(this.screen.module.engine, this.recording, position);
    this.#showAt(position, "swap");
  }

  #stepBack(): void {
    const earlier = this.#shown.position - 1;
    if (this.#game.undo()) this.#showAt(earlier, "retrace");
    else this.#seek(earlier);
  }

  /** Plays the next move, if there is one, and gives its text. */
  #step(): string | undefined {
    const move = this.recording.moves[this.#shown.position];
    if (move === undefined) return undefined;
    this.screen.module.engine.playMove(this.#game, move);
    this.#showAt(this.#shown.position + 1, "move");
    const status = this.#game.status();
    if (status !== "playing") this.screen.markEnd(status === "won");
    return move;
  }

  #playAfter(delayMs: number): void {
    clearTimeout(this.#timer);
    this.#shown.isPlaying = true;
    this.#timer = window.setTimeout(() => {
      const move = this.#step();
      if (move === undefined || this.#isAtEnd) this.#stop();
      else this.#playAfter(this.board.replayDelayMs?.(move) ?? USUAL_DELAY_MS);
    }, delayMs);
  }

  #stop(): void {
    clearTimeout(this.#timer);
    this.#shown.isPlaying = false;
  }
}
