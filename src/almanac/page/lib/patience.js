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

/** The pauses between tries at something that keeps failing. Each is twice the one before. */
export class Backoff {
  #next;
  #end = () => {};

  /** @param {number} first @param {number} longest In milliseconds. */
  constructor(first, longest) {
    this.longest = longest;
    this.#next = first;
  }

  /** It ends early when the network returns. @returns {Promise<void>} */
  pause(longest = this.longest) {
    const milliseconds = Math.min(this.#next, longest);
    this.#next = 2 * milliseconds;
    return new Promise((resolve) => {
      const timer = setTimeout(() => this.cutShort(), milliseconds);
      this.#end = () => {
        clearTimeout(timer);
        removeEventListener("online", this.#end);
        resolve();
      };
      addEventListener("online", this.#end);
    });
  }

  cutShort() {
    this.#end();
  }
}
