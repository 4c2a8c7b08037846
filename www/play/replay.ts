// Plays back a list of moves on a game's screen, with play, pause and step.
import { Game, markAssisted, playMove } from "#play";
import { codedError } from "../errors";
import { asGameName, loadGame } from "../games";
import { readReplayAddress } from "../links/replay-address";
import { canonical } from "../navigation";
import { slotsOf } from "../storage/saves";
import { t } from "../text";
import { icons } from "../ui/icons";
import type { Card, Tool } from "./contract";
import { GameScreen, type Spectator } from "./screen";
import { Session } from "./session";

const USUAL_DELAY_MS = 320;
const OPENING_DELAY_MS = 600;

export async function replayScreen(address: string, signal: AbortSignal): Promise<GameScreen> {
  const { id, moves } = await readReplayAddress(address);
  const name = asGameName(id.split("?", 1)[0] ?? "");
  if (!name) throw codedError("unknown-game");
  const module = await loadGame(name);
  // Refuses a bad move now, rather than in the middle of the show.
  gameAfter(id, moves).free();
  const screen = new GameScreen(name, module, signal);
  if (!signal.aborted) new Replay(screen, id, moves).start();
  return screen;
}

function gameAfter(id: string, moves: readonly string[]): Game {
  const game = new Game(id);
  try {
    for (const move of moves) playMove(game, move);
    return game;
  } catch (error) {
    game.free();
    throw error;
  }
}

class Replay implements Spectator {
  #timer: number | undefined;

  constructor(
    private readonly screen: GameScreen,
    private readonly id: string,
    private readonly moves: readonly string[],
  ) {
    screen.spectator = this;
    screen.signal.addEventListener("abort", () => clearTimeout(this.#timer));
  }

  start(): void {
    this.#seatAt(0);
    this.#playAfter(OPENING_DELAY_MS);
    this.screen.refresh();
  }

  card(): Card {
    const tryIt = () => this.#playBoard();
    const isOver = this.#position === this.moves.length;
    return {
      title: t.replay.title,
      // A count that changed at every move would have a screen reader talking non-stop.
      text: this.#isPlaying ? t.replay.playing : t.replay.place(this.#position, this.moves.length),
      actions: isOver ? [{ label: t.replay.tryIt, isPrimary: true, run: tryIt }] : [],
    };
  }

  tools(): Tool[] {
    const isAtStart = this.#position === 0;
    const isAtEnd = this.#position === this.moves.length;
    const paused = (step: () => void) => () => {
      this.#stop();
      step();
      this.screen.refresh();
    };
    const rewind = paused(() => this.#seatAt(0));
    const back = paused(() => this.screen.table?.undo() || this.#seatAt(this.#position - 1));
    const forward = paused(() => this.#step());
    const play = isAtEnd ? () => this.start() : paused(() => this.#playAfter(0));
    const stepping = { repeats: true };
    return [
      { label: t.replay.rewind, icon: icons.restart, key: "r", isDisabled: isAtStart, run: rewind },
      {
        label: t.replay.back,
        icon: icons.undo,
        key: "z",
        isDisabled: isAtStart,
        run: back,
        ...stepping,
      },
      this.#isPlaying
        ? { label: t.replay.pause, icon: icons.pause, key: " ", run: paused(() => {}) }
        : { label: t.replay.play, icon: icons.play, key: " ", run: play },
      {
        label: t.replay.step,
        icon: icons.redo,
        key: "y",
        isDisabled: isAtEnd,
        run: forward,
        ...stepping,
      },
    ];
  }

  get #position(): number {
    return this.screen.table?.progress.position ?? 0;
  }

  get #isPlaying(): boolean {
    return this.#timer !== undefined;
  }

  /** Goes on with an unfinished game on this board. A finished one is not shown again. */
  #playBoard(): void {
    const { name, module, table } = this.screen;
    const id = table?.game.id() ?? this.id;
    const address = canonical(id);
    if (slotsOf(name).find((slot) => slot.address === address)?.state !== "underway") {
      const game = new Game(id);
      if (module.hasSecrets) markAssisted(game);
      Session.begin(name, game, address).saveNow();
      game.free();
    }
    location.hash = address;
  }

  #seatAt(position: number): void {
    this.screen.seat(Session.unsaved(gameAfter(this.id, this.moves.slice(0, position))));
  }

  /** Plays the next move, if there is one, and gives its text. */
  #step(): string | undefined {
    const move = this.moves[this.#position];
    if (move === undefined) return undefined;
    this.screen.table?.act((game) => {
      playMove(game, move);
      return true;
    });
    return move;
  }

  #playAfter(delayMs: number): void {
    clearTimeout(this.#timer);
    this.#timer = window.setTimeout(() => {
      const move = this.#step();
      if (move !== undefined && this.#position < this.moves.length) {
        this.#playAfter(this.screen.table?.view.replayDelayMs?.(move) ?? USUAL_DELAY_MS);
        return;
      }
      this.#stop();
      this.screen.refresh();
    }, delayMs);
  }

  #stop(): void {
    clearTimeout(this.#timer);
    this.#timer = undefined;
  }
}
