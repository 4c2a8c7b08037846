// The activity of one lesson: a step of the method, with the coach at hand. It stores nothing.

import { Game, progressOf, slideDrill } from "#engine/slide";
import type { SlideDrill } from "#full";
import { presets } from "#presets/slide";
import { goToLesson } from "../../../links/lessons";
import { goBack } from "../../../links/navigation";
import type { Activity, Card, Change, Tool } from "../../../play/contract";
import type { GameScreen } from "../../../play/screen";
import { explain, wordsFor } from "../../../text";
import { element, mounted } from "../../../ui/dom";
import { icons } from "../../../ui/icons";
import { signalFields } from "../../../ui/signals";
import { toast } from "../../../ui/toast";
import { SlideBoard } from "../board";
import { type Playable, SlideControls } from "../controls";
import { t } from "../text";
import { Coach } from "./coach";
import { lessonTitle, openLessons } from "./lessons-sheet";
import "./learning.css";

export class Lesson implements Activity, Playable {
  readonly game: Game;
  readonly board: SlideBoard;
  readonly controls: SlideControls;
  readonly #tray: HTMLElement[];
  readonly #closing = new AbortController();
  readonly #state = signalFields({ isDone: false });
  readonly #coach: Coach;

  static prepare(screen: GameScreen, topic: string): () => Activity {
    const [seed = 0] = crypto.getRandomValues(new Uint32Array(1));
    const drill = slideDrill(topic, seed);
    return () => new Lesson(screen, topic, drill);
  }

  private constructor(
    private readonly screen: GameScreen,
    private readonly topic: string,
    { id, goal }: SlideDrill,
  ) {
    this.game = new Game(id);
    this.board = new SlideBoard(this.game, this.host, this.closed);
    this.board.appearance.show("numbers");
    this.controls = new SlideControls(this, this.board, () => false);
    this.#tray = [element("p", { class: "method" }, wordsFor(topic, t.coach.methods))];
    this.#coach = new Coach(this, this.board, (coaching) => {
      if ((coaching?.settled ?? goal) >= goal) this.#finish();
    });
  }

  get host() {
    return this.screen.view;
  }

  get closed(): AbortSignal {
    return this.#closing.signal;
  }

  act(input: (game: Game) => boolean, change: Change = "move"): boolean {
    if (this.#state.isDone || this.closed.aborted || !input(this.game)) return false;
    this.board.show(this.game, change);
    this.#coach.advise();
    return true;
  }

  tray() {
    return mounted(...this.#tray);
  }

  subtitle(): string {
    return lessonTitle(this.topic);
  }

  openModes(): void {
    openLessons();
  }

  counters() {
    return this.board.counters();
  }

  card(): Card {
    if (!this.#state.isDone) return this.#coach.card();
    const words = t.coach;
    const next = presets.lessons.find((_, place) => presets.lessons[place - 1] === this.topic);
    const onward = next
      ? { label: words.nextLesson, run: () => goToLesson("slide", next) }
      : { label: t.home.play, run: goBack };
    const text = next ? undefined : words.allLearnt;
    return { title: words.done, text, tone: "good", actions: [{ ...onward, isPrimary: true }] };
  }

  tools(): Tool[] {
    const undo = () => this.act((game) => game.undo(), "retrace");
    const isDisabled = this.#state.isDone || !progressOf(this.game).canUndo;
    return [
      { label: t.play.undo, icon: icons.undo, key: "z", repeats: true, isDisabled, run: undo },
      { label: t.slide.lessons, icon: icons.list, key: "l", run: openLessons },
      { label: t.coach.another, icon: icons.plus, key: "n", run: () => this.#another() },
    ];
  }

  setAttention(): void {}

  close(): void {
    this.#closing.abort();
    this.game.free();
  }

  #finish(): void {
    this.#state.isDone = true;
    this.#coach.dismiss();
    this.screen.markEnd(true);
  }

  async #another(): Promise<void> {
    try {
      const start = await Lesson.prepare(this.screen, this.topic);
      if (!this.closed.aborted) this.screen.show(start);
    } catch (error) {
      if (!this.closed.aborted) toast(explain(error));
    }
  }
}
