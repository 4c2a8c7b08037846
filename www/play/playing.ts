// The activity of playing one game. Every change to the game goes through here, on its way to
// the save, the records, the board and the screen.
import type { Game, Progress } from "#full";
import { codeOf } from "../errors";
import { dailyDateOf } from "../links/calendar";
import { PREFIX } from "../storage/local";
import { explain, t } from "../text";
import { afterFrame } from "../ui/later";
import { markStale, tracked } from "../ui/stale";
import { type AskOptions, ask } from "../worker/client";
import type { Answer, Inputs, RequestName } from "../worker/requests";
import type { Activity, Card, Change, Engine, GameBoard, GameController, Play } from "./contract";
import { GameClock } from "./game-clock";
import type { SavedGame } from "./saved-game";
import { Scorekeeper } from "./scorekeeper";
import type { GameScreen } from "./screen";
import { type GameSwitch, menuTools, standardTools } from "./standard-tools";

export class Playing implements Play {
  progress: Progress;
  /** What the screen shows of this game. */
  readonly activity: Activity;
  /** The player gives this game up for another, so it counts as played. */
  isDropped = false;
  readonly #engine: Engine;
  readonly #board: GameBoard;
  readonly #controller: GameController;
  readonly #scorekeeper: Scorekeeper;
  readonly #clock = new GameClock(() => this.game);
  readonly #shown = tracked<{ said?: Card }>({});
  readonly #closing = new AbortController();
  #position: AbortController | undefined;
  #isResultDue = false;

  constructor(
    private readonly screen: GameScreen,
    private readonly games: GameSwitch,
    readonly saved: SavedGame,
  ) {
    const { name, module, view } = screen;
    this.#engine = module.engine;
    this.progress = module.engine.progressOf(saved.game);
    this.#scorekeeper = new Scorekeeper(name, module.engine, saved);
    this.#board = module.mountBoard(saved.game, view, this.closed);
    this.#controller = module.control(this, this.#board);
    this.activity = this.#describeActivity();
    const followOtherTab = ({ key }: StorageEvent) => {
      if (key === `${PREFIX}save.${saved.key}`) this.#followOtherTab();
    };
    addEventListener("storage", followOtherTab, { signal: this.closed });
  }

  get game(): Game {
    return this.saved.game;
  }

  get host() {
    return this.screen.view;
  }

  get scores() {
    return this.#scorekeeper.scores;
  }

  get tools(): Play["tools"] {
    return standardTools(this, this.screen, this.games);
  }

  get closed(): AbortSignal {
    return this.#closing.signal;
  }

  /** Aborts at the next move, undo or redo. */
  get movedOn(): AbortSignal {
    this.#position ??= new AbortController();
    return this.closed.aborted ? this.closed : this.#position.signal;
  }

  act(input: (game: Game) => boolean, change: Change = "move"): boolean {
    if (this.closed.aborted) return false;
    this.#recordResult();
    this.#clock.catchUp();
    if (!input(this.game)) return false;
    this.stopThinking();
    this.say(undefined);
    this.#changed(change);
    return true;
  }

  undo(): boolean {
    return this.act((game) => game.undo(), "retrace");
  }

  amend(edit: (game: Game) => void): void {
    if (this.closed.aborted) return;
    edit(this.game);
    this.#changed("learn");
  }

  markAssisted(): void {
    const { isAssisted, status } = this.progress;
    if (!isAssisted && status === "playing") this.amend(this.#engine.markAssisted);
  }

  saveNow(): void {
    this.saved.saveNow();
  }

  say(card: Card | undefined): void {
    this.#shown.said = card;
  }

  async think<Name extends RequestName>(
    name: Name,
    inputs: Inputs<Name>,
    options: AskOptions = {},
  ): Promise<Answer<Name> | undefined> {
    const { signal = this.movedOn } = options;
    // Starting a worker is slow, and must not hold up the frame that shows a move.
    await new Promise<void>(afterFrame);
    if (signal.aborted) return undefined;
    try {
      return await ask(name, inputs, { ...options, signal });
    } catch (error) {
      this.say({ title: explain(error), tone: "bad" });
      return undefined;
    }
  }

  async hint<Advice>(budgetMs: number, options?: AskOptions): Promise<Advice | undefined> {
    try {
      return this.#engine.advise(this.game, budgetMs) as Advice;
    } catch (error) {
      if (codeOf(error) !== "needs-solvers") throw error;
    }
    const { movedOn } = this;
    const found = await this.think("hint", [this.game, budgetMs], { ...options, budgetMs });
    // What was learnt of one position means nothing in another.
    if (found && !movedOn.aborted)
      this.amend((game) => this.#engine.recallNotes(game, found.notes));
    return found?.advice as Advice | undefined;
  }

  stopThinking(): void {
    // Given no reason, it would take the time to make an error with a stack.
    this.#position?.abort("moved on");
    this.#position = undefined;
  }

  newGame(id = this.#engine.nextIdOf(this.game)): void {
    this.games.newGame(id);
  }

  open(id: string): void {
    this.games.open(id);
  }

  restartWith(moves: readonly string[]): void {
    this.games.restart(moves);
  }

  #describeActivity(): Activity {
    const controller = this.#controller;
    const lead = dailyDateOf(this.saved.address) ? `${t.daily.label} · ` : "";
    return {
      board: this.#board,
      controls: controller.controls,
      tray: controller.tray,
      subtitle: () => lead + controller.subtitle(),
      counters: () => controller.counters(),
      tools: () => controller.tools(),
      card: () => this.#shown.said ?? controller.card(),
      menu: () => menuTools(this, controller, this.games),
      openModes: () => controller.openModes?.(),
      update: () => {
        controller.update?.();
        this.#clock.onNextSecond(this.progress, this.#showNextSecond);
      },
      setWatched: (isWatched) => this.#setWatched(isWatched),
      close: () => this.#close(),
    };
  }

  readonly #showNextSecond = (): void => {
    this.#clock.catchUp();
    this.progress = this.#engine.progressOf(this.game);
    this.screen.updateCounters();
    this.#clock.onNextSecond(this.progress, this.#showNextSecond);
  };

  /** The clock runs only while the player can see the board. */
  #setWatched(isWatched: boolean): void {
    // A phone freezes a tab in the background, where it hears nothing of the others.
    if (isWatched) this.#followOtherTab();
    this.#clock.setRunning(isWatched && !this.#controller.isRealTime);
    if (isWatched) return;
    this.#controller.pause?.();
    this.#recordResult();
    this.saveNow();
  }

  /** Another tab may have played on in this very game. */
  #followOtherTab(): void {
    this.#recordResult();
    if (!this.saved.reread()) return;
    this.stopThinking();
    this.say(undefined);
    this.#show("swap");
  }

  #close(): void {
    this.#recordResult();
    this.#clock.setRunning(false);
    const { status, position } = this.progress;
    if (this.isDropped && status === "playing" && position > 0) this.#scorekeeper.record();
    this.stopThinking();
    this.#closing.abort();
    this.saved.saveNow(this.isDropped);
    this.game.free();
  }

  #changed(change: Change): void {
    const wasPlaying = this.progress.status === "playing";
    const status = this.game.status();
    // In this order: the result is kept, and then the card tells of any new best.
    this.saved.saveSoon();
    if (wasPlaying && status !== "playing") {
      this.#isResultDue = true;
      afterFrame(() => this.#recordResult());
      this.screen.markEnd(status === "won");
    }
    this.#show(change);
  }

  #show(change: Change): void {
    this.progress = this.#engine.progressOf(this.game);
    markStale();
    this.#board.show(this.game, change);
    this.#controller.changed?.(change);
  }

  /** Comes after the frame that shows the end, or as soon as anything else touches the game. */
  #recordResult(): void {
    if (!this.#isResultDue) return;
    this.#isResultDue = false;
    this.#scorekeeper.record();
  }
}
