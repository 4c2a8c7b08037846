// What the worker says about the position: a hint, the odds, and the verdict on a loss.
import type { MinesAdvice } from "#full";
import { isSameCell, type Point } from "../../board/geometry";
import type { Play } from "../../play/contract";
import { t } from "../../text";
import { tracked } from "../../ui/stale";
import { announce } from "../../ui/toast";
import type { MinesBoard } from "./board";
import { isAboutFlag } from "./marks";

const BUDGET_MS = 2000;

export class Hints {
  readonly state = tracked({ showsOdds: false, isThinking: false });
  #timesAsked = 0;

  constructor(
    private readonly play: Play,
    private readonly board: MinesBoard,
  ) {}

  /** Drops what no longer holds, and asks again for what the player has turned on. */
  async followPosition(): Promise<void> {
    const { play } = this;
    const { marks, view } = this.board;
    const { status } = play.progress;
    const wantsOdds = this.state.showsOdds && status === "playing" && view.latest !== undefined;
    const asked = ++this.#timesAsked;
    const retry = () => {
      play.say(undefined);
      this.followPosition();
    };
    marks.advice = undefined;
    marks.verdict = undefined;
    // Otherwise the old odds stay for the moment that the new ones take, and nothing flickers.
    if (!wantsOdds) marks.odds = undefined;
    if (wantsOdds) {
      const odds = await play.think("minesGameOdds", [play.game], { retry });
      if (asked !== this.#timesAsked) return;
      marks.odds = odds;
      if (odds) play.markAssisted();
    } else if (status === "lost") {
      const options = { budgetMs: BUDGET_MS, retry };
      marks.verdict = await play.think("minesVerdict", [play.game, BUDGET_MS], options);
    }
  }

  toggleOdds(): void {
    this.state.showsOdds = !this.state.showsOdds;
    this.followPosition();
  }

  /** What the hint says to do with this cell, if it is about this cell. */
  actionFor(cell: Point): "flag" | "dig" | undefined {
    const { advice } = this.board.marks;
    if (!advice || !isSameCell(cell, advice.cell)) return undefined;
    return isAboutFlag(advice) ? "flag" : "dig";
  }

  async ask(): Promise<void> {
    const { play, state } = this;
    if (state.isThinking) return;
    state.isThinking = true;
    play.say(undefined);
    const advice = await play.hint<MinesAdvice>(BUDGET_MS, { retry: () => this.ask() });
    state.isThinking = false;
    if (!advice) return;
    play.markAssisted();
    this.board.marks.advice = advice;
    play.host.reveal(advice.cell);
    const { x, y } = play.host.camera.shownCell(advice.cell);
    announce(t.play.cell(t.play.hint, y + 1, x + 1));
  }
}
