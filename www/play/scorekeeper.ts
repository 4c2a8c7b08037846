// Enters a game's result in the records and in today's four, and knows the best so far.
import { progressOf } from "#play";
import { dailyDateOf } from "../daily/calendar";
import { addDailyResult } from "../daily/results";
import type { GameName } from "../games";
import { addResult, bestScore, resultsOf } from "../storage/records";
import type { GameModule } from "./contract";
import type { Session } from "./session";

export class Scorekeeper {
  /** The best unassisted score in this mode. */
  best: number | undefined;
  /** This game beat an earlier best. */
  isNewBest = false;
  /** No game of this kind has been finished yet, so a tip is welcome. */
  isNewcomer = false;
  readonly #mode: string;

  constructor(
    private readonly name: GameName,
    private readonly module: GameModule,
    private readonly session: Session,
  ) {
    this.#mode = module.modeOf(session.game);
    this.#readRecords();
  }

  /** A game that is dropped or lost with no score still counts as played. */
  record(score: number | undefined): void {
    const { key, game, address } = this.session;
    if (key === undefined) return;
    const { status, isAssisted } = progressOf(game);
    const mode = this.module.modeOf(game);
    addResult(this.name, { key, mode, at: Date.now(), isWon: status === "won", isAssisted, score });
    const date = dailyDateOf(address);
    if (date && score !== undefined) {
      addDailyResult(date, this.name, { score, isAssisted });
    }
    this.#readRecords();
    // Safari erases a site's storage after a week away, unless asked not to.
    navigator.storage?.persist?.().catch(() => {});
  }

  #readRecords(): void {
    const all = resultsOf(this.name);
    const results = all.filter((result) => result.mode === this.#mode);
    const others = results.filter((result) => result.key !== this.session.key);
    const earlierBest = bestScore(this.name, others);
    this.best = bestScore(this.name, results);
    this.isNewBest = earlierBest !== undefined && earlierBest !== this.best;
    this.isNewcomer = all.length === 0;
  }
}
