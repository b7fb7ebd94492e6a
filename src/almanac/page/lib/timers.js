/** Timeouts, and pauses between retries. */

/**
 * A timeout that limits the silence between signs of life, and not how long the whole work takes.
 */
export class IdleTimeout {
  #controller = new AbortController();
  /** Aborts when the time runs out. */
  signal = this.#controller.signal;
  #timer = 0;
  #milliseconds;

  /** @param {number} milliseconds The longest silence. The timer starts at once. */
  constructor(milliseconds) {
    this.#milliseconds = milliseconds;
    this.restart();
  }

  /** Start the timer again from nothing, after a sign of life. */
  restart() {
    this.cancel();
    this.#timer = setTimeout(() => this.#controller.abort(), this.#milliseconds);
  }

  /** Stop the timer, so that the signal does not abort. */
  cancel() {
    clearTimeout(this.#timer);
  }
}

/**
 * Return a promise that resolves after so many milliseconds.
 * @param {number} milliseconds
 */
export const pause = (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds));

/** Exponential backoff: the pauses between tries, each twice as long as the one before. */
export class Backoff {
  #next;
  #endPause = () => {};

  /**
   * @param {number} first The first pause, in milliseconds.
   * @param {number} longest The limit on any pause.
   */
  constructor(first, longest) {
    this.longest = longest;
    this.#next = first;
  }

  /**
   * Wait out the next pause, or at most `longest` milliseconds. The wait ends early if the browser
   * comes back online.
   * @returns {Promise<void>}
   */
  pause(longest = this.longest) {
    const milliseconds = Math.min(this.#next, longest);
    this.#next = 2 * milliseconds;
    return new Promise((resolve) => {
      const timer = setTimeout(() => this.cutShort(), milliseconds);
      this.#endPause = () => {
        clearTimeout(timer);
        removeEventListener("online", this.#endPause);
        resolve();
      };
      addEventListener("online", this.#endPause);
    });
  }

  /** End the present pause now, if there is one. */
  cutShort() {
    this.#endPause();
  }
}
