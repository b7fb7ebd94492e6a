/** Events within the page. */

/**
 * An event emitter for one kind of event.
 * @template [Detail=void]
 */
export class Signal {
  /** @type {Set<(detail: Detail) => void>} */
  #listeners = new Set();

  /**
   * Call the listener whenever the signal is sent, until `until` aborts.
   * @param {(detail: Detail) => void} listener
   * @param {AbortSignal} [until]
   */
  listen(listener, until) {
    if (until?.aborted) return;
    this.#listeners.add(listener);
    until?.addEventListener("abort", () => this.#listeners.delete(listener));
  }

  /**
   * Call every listener with the detail, at once and in the order in which they were added.
   * @param {Detail} detail
   */
  send(detail) {
    for (const listener of this.#listeners) listener(detail);
  }
}
