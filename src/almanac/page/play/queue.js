/**
 * Wishes that wait for the position's options, so that a burst of input comes to the same thing on
 * any connection. None waits unseen, and none outlasts the connection.
 */

/** @import {Game} from "./game.js" */

import { connection } from "../engine/connection.js";
import { Signal } from "../lib/signal.js";

/** A wait shorter than this is not worth a word. */
const NOTICED_MS = 400;

/** @typedef {{attempt: () => boolean, source?: string}} Wish It says if it could be carried out. */

export class Queue {
  /** Sent with how many are waiting, once that is worth saying. @type {Signal<number>} */
  delayed = new Signal();
  /** Sent with how many will never be carried out. @type {Signal<number>} */
  abandoned = new Signal();
  /** @type {Wish[]} */
  #waiting = [];
  #timer = 0;
  #isNoticed = false;

  /** @param {Game} game */
  constructor(game) {
    game.viewed.listen(() => this.#catchUp());
    game.failed.listen(() => this.#abandon());
    connection.changed.listen(() => connection.trouble && this.#abandon(), game.closed);
  }

  get isEmpty() {
    return this.#waiting.length === 0;
  }

  /**
   * Reaching again for a card that has not yet moved is impatience, and not a second move.
   * @param {Wish} wish
   */
  add(wish) {
    if (wish.source && wish.source === this.#waiting.at(-1)?.source) return;
    if (this.#waiting.push(wish) === 1) this.#catchUp();
    if (connection.trouble) this.#abandon();
    else this.#report();
  }

  clear() {
    this.#waiting = [];
    this.#report();
  }

  #catchUp() {
    while (this.#waiting[0]?.attempt()) this.#waiting.shift();
    this.#report();
  }

  #abandon() {
    const count = this.#waiting.length;
    this.clear();
    if (count) this.abandoned.send(count);
  }

  #report() {
    if (this.#isNoticed) this.delayed.send(this.#waiting.length);
    if (this.isEmpty) {
      clearTimeout(this.#timer);
      [this.#timer, this.#isNoticed] = [0, false];
      return;
    }
    this.#timer ||= setTimeout(() => {
      this.#isNoticed = true;
      this.#report();
    }, NOTICED_MS);
  }
}
