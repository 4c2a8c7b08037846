// Enters a game's result in the records and in today's four, and knows the best so far.
import type { GameName } from "../catalog";
import { dailyDateOf } from "../links/calendar";
import { addDailyResult } from "../storage/daily-results";
import { addResult, bestScore, resultsOf } from "../storage/records";
import { tracked } from "../ui/stale";
import type { Engine } from "./contract";
import type { SavedGame } from "./saved-game";

export class Scorekeeper {
  readonly scores = tracked({
    best: undefined as number | undefined,
    isNewBest: false,
    isNewcomer: false,
  });
  readonly #mode: string;

  constructor(
    private readonly name: GameName,
    private readonly engine: Engine,
    private readonly saved: SavedGame,
  ) {
    this.#mode = engine.modeOf(saved.game);
    this.#readRecords();
  }

  /** A game that is dropped or lost with no score still counts as played. */
  record(): void {
    const { key, game, address } = this.saved;
    const { status, isAssisted } = this.engine.progressOf(game);
    const [mode, score] = [this.engine.modeOf(game), this.engine.scoreOf(game)];
    addResult(this.name, { key, mode, at: Date.now(), isWon: status === "won", isAssisted, score });
    const date = dailyDateOf(address);
    if (date && score !== undefined) addDailyResult(date, this.name, { score, isAssisted });
    this.#readRecords();
    // Safari erases a site's storage after a week away, unless asked not to.
    navigator.storage?.persist?.().catch(() => {});
  }

  #readRecords(): void {
    const all = resultsOf(this.name);
    const results = all.filter((result) => result.mode === this.#mode);
    const others = results.filter((result) => result.key !== this.saved.key);
    const earlierBest = bestScore(this.name, others);
    const best = bestScore(this.name, results);
    const isNewBest = earlierBest !== undefined && earlierBest !== best;
    Object.assign(this.scores, { best, isNewBest, isNewcomer: all.length === 0 });
  }
}
