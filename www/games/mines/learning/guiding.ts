// The activity of a first board, which teaches dig, flag and chord by doing. It stores nothing.
import { Game, playMove } from "#engine/mines";
import { isSameCell, type Point } from "../../../board/geometry";
import type { Controls } from "../../../input/controls";
import { goBack } from "../../../links/navigation";
import type { Activity, Card, Tool } from "../../../play/contract";
import type { GameScreen } from "../../../play/screen";
import { cue } from "../../../ui/cues";
import { icons } from "../../../ui/icons";
import { signalFields } from "../../../ui/signals";
import { MinesBoard } from "../board";
import { flagTool } from "../flag-tool";
import { t } from "../text";
import { openLessons } from "./lessons-sheet";

const BOARD = "mines?size=5x4&mines=2&deal=random&seed=0";
const STEPS = [
  { name: "dig", cell: { x: 1, y: 0 }, move: "s1-00081" },
  { name: "flag", cell: { x: 2, y: 2 }, move: "f12" },
  { name: "chord", cell: { x: 1, y: 2 }, move: "c11" },
  { name: "finish", cell: { x: 3, y: 3 }, move: "d18" },
] as const;

export class Guiding implements Activity {
  readonly board: MinesBoard;
  readonly controls: Controls = {
    press: (cell) => this.board.press(cell),
    tap: (cell) => this.#touch(cell, this.#state.isFlagOn),
    hold: (cell) => this.#touch(cell, true),
    almostHold: (cell) => this.#touch(cell, false),
  };
  readonly #game = new Game(BOARD);
  readonly #state = signalFields({ done: 0, hasMissed: false, isFlagOn: false });

  constructor(private readonly screen: GameScreen) {
    this.board = new MinesBoard(this.#game, screen.view);
    this.board.marks.rings = [STEPS[0].cell];
  }

  subtitle(): string {
    return t.learning.guide.title;
  }

  counters() {
    return this.board.counters();
  }

  card(): Card {
    const words = t.learning.guide;
    const step = STEPS[this.#state.done];
    if (step) {
      const [title, text, again] = words.steps[step.name];
      return { title, text: this.#state.hasMissed ? again : text };
    }
    const play = { label: t.home.play, isPrimary: true, run: goBack };
    return { title: t.mines.cleared, text: words.done, tone: "good", actions: [play] };
  }

  tools(): Tool[] {
    const toggle = () => {
      this.#state.isFlagOn = !this.#state.isFlagOn;
    };
    const isDone = this.#state.done === STEPS.length;
    return [
      isDone
        ? { label: t.mines.lessons, icon: icons.list, run: openLessons }
        : { label: t.learning.guide.skip, icon: icons.redo, run: goBack },
      flagTool(this.#state.isFlagOn, toggle),
    ];
  }

  setAttention(): void {}

  close(): void {
    this.#game.free();
  }

  #touch(cell: Point | undefined, flags: boolean): void {
    const step = STEPS[this.#state.done];
    if (!step || !cell) return;
    const isRightWay = step.name === "chord" || flags === (step.name === "flag");
    this.#state.hasMissed = !isSameCell(cell, step.cell) || !isRightWay;
    if (this.#state.hasMissed) return;
    playMove(this.#game, step.move);
    this.board.show(this.#game);
    const next = STEPS[++this.#state.done];
    this.#state.isFlagOn = false;
    this.board.marks.rings = next ? [next.cell] : [];
    if (next) cue(flags ? "mark" : "tap");
    else this.screen.markEnd(true);
  }
}
