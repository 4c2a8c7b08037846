// One deal in play. Every change to the game goes through here, on its way to the save,
// the records, the view and the screen.
import { type Game, markAssisted, type Progress, progressOf } from "#play";
import type { Camera } from "../board/camera";
import type { Point } from "../board/geometry";
import type { GameName } from "../games";
import { explain } from "../text";
import { cue } from "../ui/cues";
import { afterFrame } from "../ui/later";
import { type JobInputs, type JobName, type JobOutput, runJob } from "../worker/client";
import type { Card, Change, GameModule, GameView, Tool } from "./contract";
import { Scorekeeper } from "./scorekeeper";
import type { Session } from "./session";

/** The screen around a table. It outlasts each deal. */
export interface Room {
  readonly name: GameName;
  readonly module: GameModule;
  readonly camera: Camera;
  readonly table: Table | undefined;
  /** A place between the board and the toolbar for a game's own controls. */
  readonly tray: HTMLElement;
  readonly tools: Record<"undo" | "redo" | "restart" | "newGame" | "help" | "share", Tool>;
  /** Deals afresh. The game in progress can be taken back. */
  newGame(id?: string): void;
  /** Resumes this id if it was left unfinished, and deals it if not. */
  open(id: string): void;
  /** Asks the view for its counters, tools and card again, and redraws. */
  refresh(): void;
  /** The same, but the board is drawn first and the rest follows a frame later. */
  refreshBoardFirst(): void;
  redraw(): void;
  /** Pans a zoomed board to show a cell and `around` more, and takes the keyboard's cursor there. */
  reveal(cell: Point, around?: number): void;
  celebrate(): void;
}

export class Table {
  progress: Progress;
  readonly scores: Scorekeeper;
  readonly view: GameView;
  /** A message that lasts until the game next changes. It covers the view's own card. */
  said: Card | undefined;
  readonly #closing = new AbortController();
  #position: AbortController | undefined;
  #clockReadAt: number | undefined;
  #isResultDue = false;

  constructor(
    readonly room: Room,
    readonly session: Session,
  ) {
    this.progress = progressOf(session.game);
    this.scores = new Scorekeeper(room.name, room.module, session);
    this.view = room.module.mount(this);
  }

  /** Do not keep it: another tab's moves replace it. */
  get game(): Game {
    return this.session.game;
  }

  /** Aborts when this deal leaves the screen, after which `game` must not be used. */
  get closed(): AbortSignal {
    return this.#closing.signal;
  }

  /** Aborts at the next move, undo or redo. */
  get movedOn(): AbortSignal {
    this.#position ??= new AbortController();
    return this.closed.aborted ? this.closed : this.#position.signal;
  }

  get isReplay(): boolean {
    return this.session.key === undefined;
  }

  /** Gives the engine an input, and returns whether it changed the game. May throw. */
  act(input: (game: Game) => boolean, change: Change = "move"): boolean {
    if (this.closed.aborted) return false;
    this.#recordResult();
    this.#catchUpClock();
    if (!input(this.game)) return false;
    this.stopThinking();
    this.said = undefined;
    this.#changed(change);
    return true;
  }

  undo(): boolean {
    return this.act((game) => game.undo(), "retrace");
  }

  redo(): boolean {
    return this.act((game) => game.redo(), "retrace");
  }

  /** Tells the engine something that is not a move, such as a plan, and saves it. */
  amend(edit: (game: Game) => void): void {
    if (this.closed.aborted) return;
    edit(this.game);
    this.#changed("swap");
  }

  markAssisted(): void {
    if (!this.progress.isAssisted && this.progress.status === "playing") this.amend(markAssisted);
  }

  say(card: Card | undefined): void {
    if (this.closed.aborted) return;
    this.said = card;
    this.room.refresh();
  }

  /**
   * Runs a job in the worker. Gives `undefined` if the game changes first, if
   * `stopThinking` is called, or if the job fails, which the player is told.
   */
  async think<Name extends JobName>(
    name: Name,
    inputs: JobInputs<Name>,
    budgetMs = 0,
  ): Promise<JobOutput<Name> | undefined> {
    const signal = this.movedOn;
    // Starting a worker is slow, and must not hold up the frame that shows a move.
    await new Promise<void>(afterFrame);
    try {
      return await runJob(name, inputs, { signal, budgetMs });
    } catch (error) {
      this.say({ title: explain(error), tone: "bad" });
      return undefined;
    }
  }

  stopThinking(): void {
    // Given no reason, it would take the time to make an error with a stack.
    this.#position?.abort("moved on");
    this.#position = undefined;
  }

  /** The clock runs only while the player can see the board. */
  setWatched(isWatched: boolean): void {
    this.#catchUpClock();
    const hasClock = isWatched && !this.view.isRealTime && !this.isReplay;
    this.#clockReadAt = hasClock ? performance.now() : undefined;
    if (isWatched) return;
    this.view.pause?.();
    this.#recordResult();
    this.session.saveNow();
  }

  readClock(): void {
    this.#catchUpClock();
    this.progress = progressOf(this.game);
  }

  /** Another tab has played on in this very game. */
  followOtherTab(): void {
    this.#recordResult();
    if (!this.session.reread()) return;
    this.stopThinking();
    this.said = undefined;
    this.progress = progressOf(this.game);
    this.view.changed("swap");
    this.room.refresh();
  }

  close(isDropped: boolean): void {
    this.#recordResult();
    this.readClock();
    if (isDropped && this.progress.status === "playing" && this.progress.position > 0) {
      this.scores.record(undefined);
    }
    this.stopThinking();
    this.#closing.abort();
    this.session.saveNow(isDropped);
    this.game.free();
  }

  #changed(change: Change): void {
    const wasPlaying = this.progress.status === "playing";
    this.progress = progressOf(this.game);
    // In this order: the result is kept, and then the card tells of any new best.
    this.session.saveSoon();
    if (wasPlaying && this.progress.status !== "playing") this.#end(this.progress.status === "won");
    this.room.refreshBoardFirst();
    this.view.changed(change);
  }

  #end(isWon: boolean): void {
    this.#isResultDue = true;
    afterFrame(() => this.#recordResult());
    cue(isWon ? "win" : "lose");
    if (isWon) this.room.celebrate();
  }

  /** Comes after the frame that shows the end, or as soon as anything else touches the game. */
  #recordResult(): void {
    if (!this.#isResultDue) return;
    this.#isResultDue = false;
    this.scores.record(this.view.score());
    this.room.refresh();
  }

  #catchUpClock(): void {
    if (this.#clockReadAt === undefined) return;
    const now = performance.now();
    this.game.tick(Math.max(0, now - this.#clockReadAt));
    this.#clockReadAt = now;
  }
}
