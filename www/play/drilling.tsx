// The activity of a drill: one position, the game's own controls, and the engine's verdict.
// Lessons and practice are both drills. A wrong answer is taken back, so it can be tried again.
import type { Game, Verdict } from "#full";
import { t } from "../text";
import type { Action } from "../ui/controls";
import { cue } from "../ui/cues";
import { icons } from "../ui/icons";
import { signalFields } from "../ui/signals";
import { ask } from "../worker/client";
import { AnnotatedBoard } from "./annotated-board";
import type { Activity, Card, Change, Engine, Tool } from "./contract";
import { failureCard } from "./failure-card";
import type { Drill, DrillController, Learning, Playable, Tutor } from "./learning";
import type { GameScreen } from "./screen";

const JUDGING_MS = 3000;
const RIGHT: Verdict = { judgement: "right", cell: undefined, evidence: [], isMine: false };

interface State {
  game: Game;
  /** Counts the changes to the game, for what reads it. */
  changes: number;
  /** On the latest answer, unless that is still open. */
  verdict?: Verdict | undefined;
  said?: Card | undefined;
  isTried?: boolean;
  isShown?: boolean;
}

export class Drilling implements Activity, Playable {
  readonly board: AnnotatedBoard;
  readonly openModes: Activity["openModes"];
  readonly #engine: Engine;
  readonly #start: Game;
  readonly #state: State;
  readonly #controller: DrillController;
  readonly #tutor: Tutor | undefined;
  readonly #closing = new AbortController();
  /** A save of the last position that was not wrong. */
  #accepted: string;
  /** Aborts once an answer is settled, since any move made while it was judged is then void. */
  #answering = new AbortController();

  /** @param another Deals the next drill, for one that does not say where it leads. */
  constructor(
    private readonly screen: GameScreen,
    private readonly learning: Learning,
    private readonly drill: Drill,
    private readonly another?: () => unknown,
  ) {
    this.#engine = screen.module.engine;
    this.#start = this.#engine.Game.restore(drill.save);
    this.#accepted = drill.save;
    this.#state = signalFields<State>({ game: this.#start.clone(), changes: 0 });
    this.openModes = drill.openModes;
    const board = screen.module.mountBoard(this.game, this.host, this.closed);
    this.board = new AnnotatedBoard(board);
    this.#controller = learning.control(this, board);
    this.#tutor = drill.tutor?.(this, board, () => this.#settle(RIGHT, this.game.save()));
    const { rings = [] } = drill.task(this.game);
    this.board.annotations.value = { rings };
    // The camera takes the board only once the activity has begun.
    queueMicrotask(() => rings[0] && this.host.pointOut(rings[0]));
  }

  get game(): Game {
    return this.#state.game;
  }

  get host() {
    return this.screen.view;
  }

  get closed(): AbortSignal {
    return this.#closing.signal;
  }

  get controls() {
    return this.#controller.controls;
  }

  act(input: (game: Game) => boolean, change: Change = "move"): boolean {
    if (this.closed.aborted || this.#isOver || !input(this.game)) return false;
    Object.assign(this.#state, { verdict: undefined, said: undefined });
    const answered = this.game.save();
    const verdict = (this.drill.judge ?? this.learning.judge)?.(this.#start, this.game);
    // A wrong dig is never shown, since it would uncover the mines.
    const isTaken = !verdict || verdict.judgement === "open" || verdict.judgement === "right";
    if (isTaken) this.#show(change);
    if (verdict) this.#settle(verdict, answered);
    else if (!this.#tutor) this.#judgeInWorker(answered);
    return isTaken;
  }

  say(card: Card | undefined): void {
    this.#state.said = card;
  }

  subtitle(): string {
    return this.drill.subtitle;
  }

  counters() {
    this.#state.changes;
    return [...this.board.counters(), ...(this.drill.counters?.() ?? [])];
  }

  tray() {
    return (
      <>
        {this.drill.tray?.()}
        {this.#controller.tray?.()}
      </>
    );
  }

  card(): Card {
    const { verdict, said, isShown } = this.#state;
    const advice = said ?? this.#controller.card?.();
    if (advice) return advice;
    if (verdict) return this.drill.cardFor?.(verdict, this.game) ?? this.#verdictCard(verdict);
    const own = isShown ? { title: t.drill.shown } : this.drill.task(this.game);
    return this.#tutor?.card() ?? own;
  }

  tools(): Tool[] {
    const { answer } = this.drill;
    const showMe = { label: t.drill.showMe, icon: icons.hint, key: "h" };
    const undo = { label: t.play.undo, icon: icons.undo, key: "z", repeats: true };
    const isRight = this.#state.verdict?.judgement === "right";
    const first = answer
      ? { ...showMe, isDisabled: isRight, run: () => this.#showAnswer(answer) }
      : {
          ...undo,
          isDisabled: isRight || !this.#engine.progressOf(this.game).canUndo,
          run: () => this.act((game) => game.undo(), "retrace"),
        };
    const next = { ...this.#next, icon: icons.redo, key: "n" };
    return [first, next, ...(this.#controller.tools?.() ?? [])];
  }

  menu(): Tool[] {
    const { openModes: run } = this;
    const lessons = run ? [{ label: t.drill.lessons, icon: icons.list, key: "l", run }] : [];
    return [...lessons, this.screen.helpTool];
  }

  setAttention(): void {}

  close(): void {
    this.board.stopPlayingOut();
    this.#closing.abort();
    this.#answering.abort();
    this.game.free();
    this.#start.free();
  }

  get #isOver(): boolean {
    return this.#state.isShown === true || this.#state.verdict?.judgement === "right";
  }

  get #next(): Action {
    const another = { label: t.drill.next, run: () => this.another?.() };
    return this.drill.next?.(this.#state.isTried === true) ?? another;
  }

  #verdictCard(verdict: Verdict): Card {
    const { judgement } = verdict;
    const isJudged = judgement !== "unknown" && judgement !== "open";
    if (!isJudged) return { title: t.drill.unknown };
    const text = this.learning.explainVerdict(verdict, this.#start);
    return { title: t.drill[judgement], text, tone: judgement === "right" ? "good" : "bad" };
  }

  #show(change: Change): void {
    this.board.show(this.game, change);
    this.board.annotations.value = { rings: this.drill.task(this.game).rings };
    this.#controller.changed?.(change);
    this.#tutor?.changed();
    this.#state.changes++;
  }

  #goTo(save: string): void {
    const left = this.game;
    this.#answering.abort();
    this.#answering = new AbortController();
    this.#state.game = this.#engine.Game.restore(save);
    this.#show("swap");
    left.free();
  }

  async #judgeInWorker(answered: string): Promise<void> {
    const { signal } = this.#answering;
    try {
      const options = { signal, budgetMs: JUDGING_MS };
      const verdict = await ask("judgeAnswer", [this.#start, this.game, JUDGING_MS], options);
      if (verdict && !signal.aborted) this.#settle(verdict, answered);
    } catch (error) {
      if (signal.aborted) return;
      this.#goTo(this.#accepted);
      this.say(failureCard(error));
    }
  }

  #settle(verdict: Verdict, answered: string): void {
    const { judgement, cell, evidence } = verdict;
    const isRight = judgement === "right";
    if (isRight || judgement === "open") this.#accepted = answered;
    if (judgement === "open") return;
    if (this.game.save() !== this.#accepted) this.#goTo(this.#accepted);
    const { rings } =
      isRight || evidence.length > 0 ? { rings: evidence } : this.drill.task(this.game);
    this.board.annotations.value = { cross: isRight ? undefined : cell, rings };
    this.#state.verdict = verdict;
    if (judgement === "unknown") return;
    if (isRight && this.game.status() === "won") this.screen.markEnd(true);
    else cue(isRight ? "win" : "lose");
    this.#noteTry(isRight);
  }

  #noteTry(isRight: boolean): void {
    if (!this.#state.isTried) this.drill.tried?.(isRight);
    this.#state.isTried = true;
  }

  #showAnswer(answer: readonly string[]): void {
    this.#noteTry(false);
    this.#goTo(this.drill.save);
    Object.assign(this.#state, { verdict: undefined, said: undefined, isShown: true });
    if (this.#tutor?.showAnswer) {
      this.board.annotations.value = {};
      this.#tutor.showAnswer();
    } else {
      this.board.playOut(this.#engine, this.game, answer);
    }
  }
}
