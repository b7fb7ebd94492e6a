/** A stopwatch. */
export class Clock {
  /** @type {number | null} */
  #startedAt = null;
  #banked;

  /** @param {number} elapsed Milliseconds already on it. */
  constructor(elapsed) {
    this.#banked = elapsed;
  }

  /** The whole milliseconds for which the clock has run. */
  get elapsed() {
    const running = this.#startedAt === null ? 0 : performance.now() - this.#startedAt;
    return Math.round(this.#banked + running);
  }

  /**
   * Start the clock, or stop it.
   * @param {boolean} running
   */
  run(running) {
    this.#banked = this.elapsed;
    this.#startedAt = running ? performance.now() : null;
  }
}
