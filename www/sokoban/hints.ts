// Asks for advice, shows it, and follows it on request.
import { type Game, recordingOf, type SokobanAdvice, sokobanAdvice, sokobanLearn } from "#play";
import type { Card, Tool } from "../play/contract";
import type { Table } from "../play/table";
import { t } from "../text";
import type { Action } from "../ui/dom";
import { icons } from "../ui/icons";
import { announce } from "../ui/toast";
import { moved } from "./cells";
import { pushBox } from "./hand";
import { journeyMs } from "./journey";
import type { Scene } from "./painter";
import type { Position } from "./position";

const FIRST_BUDGET_MS = 3000;
const LONGEST_BUDGET_MS = 120_000;
const PAUSE_BETWEEN_PUSHES_MS = 70;

/** A plan can take minutes to find, so the last one outlasts a restart. */
let lastPlan: { readonly board: string; readonly findings: string } | undefined;

/** Undoes as one change, for as long as the test holds. */
export function undoWhile(table: Table, test: (game: Game, undone: number) => boolean): void {
  table.act((game) => {
    let undone = 0;
    while (test(game, undone) && game.undo()) undone++;
    return undone > 0;
  }, "retrace");
}

export class Hints {
  #advice: SokobanAdvice | undefined;
  /** Tells the question that is being thought about from any that were given up. */
  #question: symbol | undefined;
  #budgetMs = FIRST_BUDGET_MS;
  #playTimer: number | undefined;

  constructor(
    private readonly table: Table,
    private readonly board: string,
    private readonly position: () => Position,
  ) {
    table.closed.addEventListener("abort", () => this.dismiss());
  }

  get mark(): Scene["hint"] {
    const push = this.#playTimer === undefined ? this.#advice?.push : undefined;
    return push && { box: this.position().cells.pointAt(push[0]), way: push[1] };
  }

  /** A hint outlasts the walk to its box, and nothing else. */
  afterMove(hasOnlyWalked: boolean): void {
    const lasting = hasOnlyWalked && this.mark ? this.#advice : undefined;
    this.dismiss();
    this.#advice = lasting;
  }

  dismiss(): void {
    if (this.#question) this.table.stopThinking();
    this.pause();
    this.#question = undefined;
    this.#advice = undefined;
  }

  pause(): void {
    clearTimeout(this.#playTimer);
    this.#playTimer = undefined;
  }

  tool(): Tool {
    const isOn = Boolean(this.#advice ?? this.#question);
    const run = () => (isOn ? this.#stop() : this.#ask(FIRST_BUDGET_MS));
    const isDisabled = this.position().isWon;
    return { label: t.play.hint, icon: icons.hint, key: "h", isOn, isDisabled, run };
  }

  card(): Card | undefined {
    const stop = [{ label: t.play.stop, run: () => this.#stop() }];
    if (this.#question) return { title: t.play.thinking, actions: stop };
    if (this.#playTimer !== undefined) return { title: t.replay.playing, actions: stop };
    const advice = this.#advice;
    if (!advice) return undefined;
    if (advice.push) {
      const way = t.play.directions[this.table.room.camera.shownDirection(advice.push[1])];
      const actions = [
        { label: t.sokoban.nextPush, run: () => this.#follow() && this.#pointOut() },
        { label: t.sokoban.playRest, run: () => this.#playRest() },
      ];
      return { title: t.sokoban.solvable(advice.count), text: t.sokoban.pushIt(way), actions };
    }
    if (advice.kind === "unsolvable") return { title: t.sokoban.unsolvable, tone: "bad" };
    if (advice.kind === "lost") {
      const run = () => this.#goBack((_, undone) => undone < advice.count);
      const back = { label: t.sokoban.goBack, isPrimary: true, run };
      return { title: t.sokoban.lost, tone: "bad", actions: [back] };
    }
    return { title: t.sokoban.outOfTime, actions: this.#waysOn(advice.kind === "retrace") };
  }

  #waysOn(canRetrace: boolean): Action[] {
    const longerMs = Math.min(this.#budgetMs * 4, LONGEST_BUDGET_MS);
    const longer = { label: t.sokoban.thinkLonger, run: () => this.#ask(longerMs) };
    const run = () => this.#goBack((game) => sokobanAdvice(game).kind !== "push");
    return canRetrace ? [longer, { label: t.sokoban.retrace, run }] : [longer];
  }

  async #ask(budgetMs: number): Promise<void> {
    const { table } = this;
    this.#budgetMs = budgetMs;
    this.#advice = undefined;
    const kept = lastPlan?.board === this.board ? lastPlan.findings : undefined;
    if (kept && sokobanAdvice(table.game).kind === "unknown") this.#learn(kept);
    if (!isSettled(sokobanAdvice(table.game)) && !(await this.#think(budgetMs))) return;
    const advice = sokobanAdvice(table.game);
    if (isSettled(advice)) table.markAssisted();
    this.#advice = advice;
    table.say(undefined);
    this.#pointOut();
  }

  /** Returns whether the worker answered before the question was given up. */
  async #think(budgetMs: number): Promise<boolean> {
    const { table, board } = this;
    const question = Symbol();
    this.#question = question;
    table.say(undefined);
    const [, moves] = recordingOf(table.game);
    const findings = await table.think("thinkSokoban", [board, moves, budgetMs], budgetMs);
    if (this.#question !== question) return false;
    this.#question = undefined;
    if (findings === undefined) {
      table.room.refresh();
      return false;
    }
    this.#learn(findings);
    if (sokobanAdvice(table.game).push && findings) lastPlan = { board, findings };
    return true;
  }

  #learn(findings: string): void {
    this.table.amend((game) => sokobanLearn(game, findings));
  }

  #pointOut(): void {
    const { room } = this.table;
    const { mark } = this;
    if (mark) {
      const { x, y } = room.camera.shownCell(mark.box);
      announce(t.play.cell(t.sokoban.cells.box, y + 1, x + 1));
      room.reveal(mark.box);
    }
    room.refresh();
  }

  #stop(): void {
    this.dismiss();
    this.table.room.refresh();
  }

  #goBack(test: (game: Game, undone: number) => boolean): void {
    undoWhile(this.table, test);
    this.#ask(FIRST_BUDGET_MS);
  }

  /** Makes the advised push, and returns whether another is to come. */
  #follow(): boolean {
    const { cells } = this.position();
    const [box, way] = this.#advice?.push ?? [];
    if (box === undefined || !way) return false;
    pushBox(this.table, box, cells.placeOf(moved(cells.pointAt(box), way)));
    this.#advice = this.position().isWon ? undefined : sokobanAdvice(this.table.game);
    return this.#advice !== undefined;
  }

  #playRest(): void {
    if (!this.#follow()) return;
    const delayMs = journeyMs(this.position().lastMove.length) + PAUSE_BETWEEN_PUSHES_MS;
    this.#playTimer = window.setTimeout(() => this.#playRest(), delayMs);
    this.table.room.refresh();
  }
}

function isSettled({ kind }: SokobanAdvice): boolean {
  return kind !== "retrace" && kind !== "unknown";
}
