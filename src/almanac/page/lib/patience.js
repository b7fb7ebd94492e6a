/** A limit on silence, and not on how long the whole takes. */
export class Patience {
  #spent = new AbortController();
  /** Aborts when there has been no sign of life for too long. */
  signal = this.#spent.signal;
  #timer = 0;
  #milliseconds;

  /** @param {number} milliseconds */
  constructor(milliseconds) {
    this.#milliseconds = milliseconds;
    this.renew();
  }

  renew() {
    this.end();
    this.#timer = setTimeout(() => this.#spent.abort(), this.#milliseconds);
  }

  end() {
    clearTimeout(this.#timer);
  }
}

/** @param {number} milliseconds */
export const pause = (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds));
