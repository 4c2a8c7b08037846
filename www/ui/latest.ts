/** Of requests that overtake each other, only the latest may use its answer. */
export class LatestRequest {
  #current = new AbortController();

  /** @param closed Cancels the request under way, and every later one. */
  constructor(private readonly closed?: AbortSignal) {
    closed?.addEventListener("abort", () => this.cancel());
  }

  /** Cancels the request under way. The signal aborts when this one is overtaken in its turn. */
  begin(): AbortSignal {
    this.cancel();
    if (!this.closed?.aborted) this.#current = new AbortController();
    return this.#current.signal;
  }

  cancel(): void {
    // Given no reason, it would take the time to make an error with a stack.
    this.#current.abort("overtaken");
  }
}
