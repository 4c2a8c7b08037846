// The activity of one lesson: its picture and sentence, and one drill after another.

import { Game, minesDrill, minesJudge, playMove } from "#engine/mines";
import type { MinesDrill, MinesJudgement, MinesPattern } from "#full";
import { presets } from "#presets/mines";
import type { Point } from "../../../board/geometry";
import type { Controls } from "../../../input/controls";
import type { Activity, Card, Tool } from "../../../play/contract";
import type { GameScreen } from "../../../play/screen";
import { readOrWarn } from "../../../storage/outbox";
import { cue } from "../../../ui/cues";
import { element, mounted } from "../../../ui/dom";
import { icons } from "../../../ui/icons";
import { signalFields } from "../../../ui/signals";
import { adviceCard } from "../advice-card";
import { MinesBoard } from "../board";
import { symbolAt } from "../cells";
import { flagTool } from "../flag-tool";
import { drillsPassed, saveDrillsPassed } from "../formats";
import { t } from "../text";
import "./learning.css";
import { DRILLS_TO_LEARN, goToLesson, openLessons } from "./lessons-sheet";
import { lessonPicture } from "./pictures";

function dealDrill(pattern: MinesPattern): MinesDrill {
  const [seed = 0] = crypto.getRandomValues(new Uint32Array(1));
  return minesDrill(pattern, seed);
}

function gameOf({ id, moves }: MinesDrill): Game {
  const game = new Game(id);
  for (const move of moves) playMove(game, move);
  return game;
}

export class Drilling implements Activity {
  readonly board: MinesBoard;
  readonly #tray: HTMLElement[];
  readonly controls: Controls = {
    press: (cell) => this.board.press(cell),
    tap: (cell) => cell && this.#answer(cell, this.#state.isFlagOn),
    hold: (cell) => this.#answer(cell, true),
    almostHold: () => {},
  };
  readonly #state = signalFields({
    passed: 0,
    isFlagOn: false,
    outcome: undefined as MinesJudgement | "shown" | undefined,
  });
  #game: Game;

  static async prepare(screen: GameScreen, pattern: MinesPattern): Promise<() => Activity> {
    const passed = await readOrWarn((entries) => entries.get(drillsPassed, pattern));
    return () => new Drilling(screen, pattern, dealDrill(pattern), passed ?? 0);
  }

  private constructor(
    screen: GameScreen,
    private readonly pattern: MinesPattern,
    private drill: MinesDrill,
    passed: number,
  ) {
    this.#game = gameOf(drill);
    this.#state.passed = passed;
    this.board = new MinesBoard(this.#game, screen.view);
    this.#ringClues();
    const sentence = element("p", {}, t.learning.lessons[pattern]);
    this.#tray = [element("div", { class: "lesson" }, lessonPicture(pattern), sentence)];
  }

  tray() {
    return mounted(...this.#tray);
  }

  subtitle(): string {
    return t.learning.lesson(t.mines.patterns[this.pattern]);
  }

  openModes(): void {
    openLessons();
  }

  counters() {
    const { passed } = this.#state;
    const value = passed < DRILLS_TO_LEARN ? `${passed}/${DRILLS_TO_LEARN}` : `✓ ${passed}`;
    return [...this.board.counters(), { value, label: t.learning.solved }];
  }

  card(): Card {
    const { outcome, passed } = this.#state;
    const words = t.learning;
    if (!outcome) return { title: words.task, text: words.taskHow };
    const { title, text, actions = [] } = adviceCard(this.board, this.drill.advice);
    if (outcome === "shown" || this.board.marks.link !== undefined) return { title, text, actions };
    if (outcome !== "proved") {
      return { title: words[outcome], text: `${title} ${text}`, tone: "bad", actions };
    }
    const following = presets.lessons[presets.lessons.indexOf(this.pattern) + 1];
    if (passed !== DRILLS_TO_LEARN || !following) {
      return { title: words.proved, text: `${title} ${text}`, tone: "good", actions };
    }
    const onward = { label: words.nextLesson, isPrimary: true, run: () => goToLesson(following) };
    return { title: words.learnt, text: words.drillsGoOn, tone: "good", actions: [onward] };
  }

  tools(): Tool[] {
    const { isFlagOn, outcome } = this.#state;
    const toggle = () => {
      this.#state.isFlagOn = !isFlagOn;
    };
    return [
      { label: t.mines.lessons, icon: icons.list, key: "l", run: openLessons },
      {
        label: t.learning.showMe,
        icon: icons.hint,
        key: "h",
        isDisabled: outcome !== undefined,
        run: () => this.#conclude("shown"),
      },
      { label: t.learning.nextDrill, icon: icons.redo, key: "n", run: () => this.#next() },
      flagTool(isFlagOn, toggle),
    ];
  }

  setAttention(): void {}

  close(): void {
    this.#game.free();
  }

  #ringClues(): void {
    const { clues } = this.drill.advice;
    Object.assign(this.board.marks, { rings: clues, played: undefined });
    this.board.showAdvice(undefined);
  }

  #conclude(outcome: MinesJudgement | "shown"): void {
    this.#state.outcome = outcome;
    this.board.showAdvice(this.drill.advice);
  }

  #answer(cell: Point, claimsMine: boolean): void {
    if (this.#state.outcome || symbolAt(this.board.view, cell) !== "H") return;
    const judgement = minesJudge(this.#game, cell.x, cell.y, claimsMine);
    this.#conclude(judgement);
    this.board.marks.played = cell;
    cue(judgement === "proved" ? "win" : "lose");
    if (judgement !== "proved") return;
    this.#state.passed++;
    saveDrillsPassed(this.pattern, this.#state.passed);
  }

  #next(): void {
    const drill = dealDrill(this.pattern);
    this.#game.free();
    [this.drill, this.#game] = [drill, gameOf(drill)];
    this.#state.outcome = undefined;
    this.board.show(this.#game);
    this.#ringClues();
  }
}
