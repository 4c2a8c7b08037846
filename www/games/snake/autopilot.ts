// Keeps the game supplied with the autopilot's steps, which the worker plans ahead in batches.
import { snakeExtendPlan, snakePlannedSteps } from "#engine/snake";
import type { Play } from "../../play/contract";
import { signalFields } from "../../ui/signals";

/** At the game's own speed, this is several seconds of play. */
const STEPS_AHEAD = 40;
const BUDGET_MS = 30;
const FASTEST = 64;

export class Autopilot {
  /** `haste` is how many times faster it plays than the game's own speed. */
  readonly state = signalFields({ haste: 1, isThinking: false });
  #wantsMore = true;
  readonly #stopping = new AbortController();

  constructor(
    private readonly play: Play,
    private readonly onFailure: () => void,
    private readonly retry: () => void,
  ) {
    this.topUp();
  }

  hasten(): void {
    this.state.haste = this.state.haste < FASTEST ? this.state.haste * 4 : 1;
  }

  stop(): void {
    this.#stopping.abort();
  }

  async topUp(): Promise<void> {
    const { play, state } = this;
    const { signal } = this.#stopping;
    const planned = snakePlannedSteps(play.game);
    state.isThinking = planned === 0;
    if (!this.#wantsMore || planned > STEPS_AHEAD * state.haste) return;
    this.#wantsMore = false;
    const options = { signal, budgetMs: BUDGET_MS, retry: this.retry };
    const ways = await play.think("snakePlanAhead", [play.game, BUDGET_MS], options);
    if (signal.aborted) return;
    if (!ways) return this.onFailure();
    play.amend((game) => snakeExtendPlan(game, ways));
    // There are no more steps after the end of the game.
    this.#wantsMore = ways.length > 0;
  }
}
