/**
 * Something that happens, and those who want to hear of it.
 * @template [Detail=void]
 */
export class Signal {
  /** @type {Set<(detail: Detail) => void>} */
  #listeners = new Set();

  /**
   * @param {(detail: Detail) => void} listener
   * @param {AbortSignal} [until]
   */
  listen(listener, until) {
    if (until?.aborted) return;
    this.#listeners.add(listener);
    until?.addEventListener("abort", () => this.#listeners.delete(listener));
  }

  /** @param {Detail} detail */
  send(detail) {
    for (const listener of this.#listeners) listener(detail);
  }
}
