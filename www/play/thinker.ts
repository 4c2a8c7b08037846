// What a game in play asks of the worker, hints included. A move cancels the question.
import { signal as signalOf } from "@preact/signals";
import { afterFrame } from "../ui/later";
import { LatestRequest } from "../ui/latest";
import { ask } from "../worker/client";
import type { Answer, Inputs, RequestName } from "../worker/requests";
import type { Engine, Play, ThinkOptions } from "./contract";
import { failureCard } from "./failure-card";

export class Thinker {
  readonly #progress = signalOf<number | undefined>(undefined);
  readonly #position: LatestRequest;
  #movedOn: AbortSignal | undefined;

  constructor(
    private readonly play: Pick<Play, "game" | "closed" | "amend" | "say">,
    private readonly engine: Engine,
  ) {
    this.#position = new LatestRequest(play.closed);
  }

  /** How far the work that the player waits for has got, from 0 to 1. */
  get progress(): number | undefined {
    return this.#progress.value;
  }

  /** Aborts at the next move, undo or redo. */
  get movedOn(): AbortSignal {
    if (this.#movedOn?.aborted !== false) this.#movedOn = this.#position.begin();
    return this.#movedOn;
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
      this.#progress.value = fraction;
    };
    try {
      return await ask(name, inputs, { ...options, signal, onProgress });
    } catch (error) {
      if (!signal.aborted) this.play.say(failureCard(error, options.retry));
      return undefined;
    } finally {
      this.#progress.value = undefined;
    }
  }

  async search(budgetMs: number, options?: ThinkOptions): Promise<boolean> {
    const { movedOn, play } = this;
    const notes = await this.think("searchForHint", [play.game, budgetMs], {
      ...options,
      budgetMs,
    });
    // What was learnt of one position means nothing in another.
    if (notes === undefined || movedOn.aborted) return false;
    play.amend((game) => this.engine.recallNotes(game, notes));
    return true;
  }

  stop(): void {
    this.#position.cancel();
  }
}
