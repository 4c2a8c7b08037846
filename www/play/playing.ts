// The activity of playing one game. Every change to the game goes through here, on its way to
// the save, the records, the board and the screen.
import type { Game, Progress } from "#full";
import { codeOf } from "../errors";
import { onOtherTab } from "../storage/outbox";
import { t } from "../text";
import type { Action } from "../ui/dom";
import { icons } from "../ui/icons";
import { afterFrame } from "../ui/later";
import { markStale, tracked } from "../ui/stale";
import { ask } from "../worker/client";
import type { Answer, Inputs, RequestName } from "../worker/requests";
import type {
  Activity,
  Attention,
  Card,
  Change,
  Engine,
  GameBoard,
  GameController,
  Play,
  ThinkOptions,
  Tool,
} from "./contract";
import type { DailyGame } from "./daily/daily-game";
import { failureCard } from "./failure-card";
import { GameClock } from "./game-clock";
import { noteHelp, offerHelp } from "./help";
import { rememberedViewpoint } from "./remembered";
import { ResultAndRace } from "./result-and-race";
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
  readonly #ending: ResultAndRace;
  readonly #clock = new GameClock(() => this.game);
  readonly #shown = tracked({
    said: undefined as Card | undefined,
    thinkingProgress: undefined as number | undefined,
    attention: "board" as Attention,
    isPaused: false,
  });
  readonly #isTimed: boolean;
  readonly #closing = new AbortController();
  #position: AbortController | undefined;
  #isResultDue = false;
  #hasAcceptedHelp = false;

  constructor(
    private readonly screen: GameScreen,
    private readonly games: GameSwitch,
    readonly saved: SavedGame,
    isReopened: boolean,
    readonly daily?: DailyGame,
  ) {
    const { name, module, view } = screen;
    this.#engine = module.engine;
    this.progress = module.engine.progressOf(saved.game);
    this.#scorekeeper = new Scorekeeper(name, module, saved, () => this.#markIfHelped());
    this.#isTimed = module.engine.boardOf(saved.game).isTimed;
    this.#shown.isPaused = isReopened && this.#isRacing;
    this.#board = module.mountBoard(saved.game, view, this.closed);
    this.#controller = module.control(this, this.#board);
    this.#ending = new ResultAndRace(screen, this, saved, this.#board);
    this.activity = this.#describeActivity();
    // The board is shown while the records of its mode are read.
    screen.root.setAttribute("aria-busy", "true");
    this.#scorekeeper.followGame().finally(() => {
      if (!this.closed.aborted) screen.root.removeAttribute("aria-busy");
    });
    onOtherTab(() => this.#followOtherTab(), this.closed);
  }

  get game(): Game {
    return this.saved.game;
  }

  get slotKey(): string {
    return this.saved.key;
  }

  get day() {
    return this.saved.origin.day;
  }

  get remembered() {
    return this.saved.origin.remembered ?? {};
  }

  get host() {
    return this.screen.view;
  }

  get scores() {
    return this.#scorekeeper.scores;
  }

  get standing() {
    return this.scores.standing ?? this.#scorekeeper.standing();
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
    if (this.closed.aborted || this.#shown.isPaused) return false;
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

  offerHelp(give: () => void, decline?: () => void): void {
    const { isAssisted, status } = this.progress;
    const unlessClosed = (answer?: () => void) => () => this.closed.aborted || answer?.();
    const accept = () => {
      this.#hasAcceptedHelp = true;
      give();
    };
    if (isAssisted || status !== "playing" || this.#hasAcceptedHelp) give();
    else
      offerHelp(
        this.#engine.boardOf(this.game).helpSticks,
        unlessClosed(accept),
        unlessClosed(decline),
      );
  }

  noteHelp(): void {
    if (this.closed.aborted || this.progress.isAssisted) return;
    noteHelp(this.#engine, this.screen.name, this.game);
    this.#markAssisted();
    this.#scorekeeper.read();
  }

  saveNow(): void {
    this.#clock.catchUp();
    this.saved.saveNow();
  }

  openFiles(files: File[]): void {
    this.#controller.openFiles?.(files);
  }

  remember(name: string, value: unknown): void {
    if (this.closed.aborted) return;
    this.saved.origin = { ...this.saved.origin, remembered: { ...this.remembered, [name]: value } };
    this.saved.saveSoon();
  }

  onward(usual: Action = { label: t.play.playAgain, run: () => this.newGame() }): Action {
    return this.daily?.onward(this) ?? usual;
  }

  say(card: Card | undefined): void {
    this.#shown.said = card;
  }

  async think<Name extends RequestName>(
    name: Name,
    inputs: Inputs<Name>,
    options: ThinkOptions = {},
  ): Promise<Answer<Name> | undefined> {
    const { signal = this.movedOn } = options;
    // Starting a worker is slow, and must not hold up the frame that shows a move.
    await new Promise<void>(afterFrame);
    if (signal.aborted) return undefined;
    const onProgress = (fraction: number) => {
      this.#shown.thinkingProgress = fraction;
    };
    try {
      return await ask(name, inputs, { ...options, signal, onProgress });
    } catch (error) {
      if (!signal.aborted) this.say(failureCard(error, options.retry));
      return undefined;
    } finally {
      this.#shown.thinkingProgress = undefined;
    }
  }

  async hint<Advice>(budgetMs: number, options?: ThinkOptions): Promise<Advice | undefined> {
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

  restartWith(moves: readonly string[]): GameBoard | undefined {
    return this.games.restart(moves);
  }

  #describeActivity(): Activity {
    const controller = this.#controller;
    const card = () => this.#shown.said ?? controller.card();
    return {
      board: this.#board,
      viewpoint: rememberedViewpoint(this),
      cameraRested: () => this.#rememberViewpoint(),
      controls: controller.controls,
      tray: controller.tray,
      subtitle: () =>
        this.daily?.subtitle(this, this.screen.module, controller.subtitle()) ??
        controller.subtitle(),
      counters: () => controller.counters(),
      tools: () => controller.tools().map((tool) => this.#unlessPaused(tool)),
      // A hint would give the board away.
      card: () => (this.#isCovered ? undefined : this.#ending.cardFor(card())),
      panel: () => this.#ending.panelFor(this.daily?.withNote(this, card()) ?? card()),
      bar: () => this.#ending.race?.bar,
      pauseTool: () => this.#pauseTool(),
      cover: () => this.#cover(),
      thinkingProgress: () => this.#shown.thinkingProgress,
      menu: () => menuTools(this, controller, this.games),
      openModes: () => controller.openModes?.(),
      update: () => {
        controller.update?.();
        this.#ending.race?.update();
        this.#clock.onNextSecond(this.progress, this.#showNextSecond);
      },
      setAttention: (attention) => this.#setAttention(attention),
      close: () => this.#close(),
    };
  }

  readonly #showNextSecond = (): void => {
    this.#clock.catchUp();
    this.progress = this.#engine.progressOf(this.game);
    this.screen.updateCounters();
    this.#ending.race?.update();
    this.#clock.onNextSecond(this.progress, this.#showNextSecond);
  };

  get #isRacing(): boolean {
    return this.#isTimed && this.progress.isClockRunning;
  }

  get #isWatched(): boolean {
    return this.#shown.attention === "board" && !this.#shown.isPaused;
  }

  /** A race's clock stops only while its board is hidden. */
  get #isCovered(): boolean {
    return this.#isRacing && !this.#isWatched;
  }

  #cover() {
    if (!this.#isCovered) return undefined;
    return this.#shown.isPaused ? { resume: () => this.#setPaused(false) } : {};
  }

  #pauseTool(): Tool | undefined {
    if (!this.#isTimed) return undefined;
    const { isPaused } = this.#shown;
    return {
      label: t.replay.pause,
      icon: icons.pause,
      key: "escape",
      isOn: isPaused,
      isDisabled: !this.#isRacing,
      run: () => this.#setPaused(!isPaused),
    };
  }

  /** Under the cover, the only way on is to another game. */
  #unlessPaused(tool: Tool): Tool {
    return this.#shown.isPaused && tool.label !== t.play.newGame
      ? { ...tool, isDisabled: true }
      : tool;
  }

  #setPaused(isPaused: boolean): void {
    this.#shown.isPaused = isPaused;
    this.#followAttention();
  }

  #setAttention(attention: Attention): void {
    this.#shown.attention = attention;
    if (attention === "away" && this.#isRacing) this.#shown.isPaused = true;
    this.#followAttention();
  }

  #followAttention(): void {
    this.#clock.setRunning(this.#isWatched && !this.#controller.isRealTime);
    this.progress = this.#engine.progressOf(this.game);
    if (this.#isWatched) return;
    this.#controller.pause?.();
    this.#recordResult();
    this.#followGame();
    this.#rememberViewpoint();
    this.saveNow();
  }

  #rememberViewpoint(): void {
    const { viewpoint } = this.host.camera;
    if (viewpoint && viewpoint !== this.remembered.viewpoint) this.remember("viewpoint", viewpoint);
  }

  /** Another tab may have played on in this very game, or set a record. */
  async #followOtherTab(): Promise<void> {
    this.#recordResult();
    this.#scorekeeper.read();
    this.daily?.read();
    const copy = await this.saved.readOtherCopy();
    if (!copy || this.closed.aborted || !this.saved.takeUp(copy)) return;
    this.stopThinking();
    this.say(undefined);
    this.#show("swap");
    if (!this.#isRacing && this.#shown.isPaused) this.#setPaused(false);
  }

  #markAssisted(): void {
    const { isAssisted, status } = this.progress;
    if (!isAssisted && status === "playing") this.amend(this.#engine.markAssisted);
  }

  #markIfHelped(): void {
    if (this.#scorekeeper.wasHelped) this.#markAssisted();
  }

  #close(): void {
    this.#recordResult();
    this.#clock.setRunning(false);
    const { status, position } = this.progress;
    if (this.isDropped && status === "playing" && position > 0) this.#record();
    this.#followGame();
    this.#rememberViewpoint();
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
      if (!this.#controller.isRealTime) this.#ending.celebrate();
    }
    if (change === "move") this.#ending.moved();
    this.#show(change);
    if (change === "learn" && status === "won") this.#scorekeeper.reviseStars();
    this.#markIfHelped();
    afterFrame(this.#followGame);
  }

  readonly #followGame = (): void => {
    if (!this.closed.aborted) this.#scorekeeper.followGame();
  };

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
    this.#record();
  }

  #record(): void {
    this.#scorekeeper.record();
    this.daily?.record(this, this.screen.module);
  }
}
