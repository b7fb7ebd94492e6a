/** How things stand with the engine, whichever transport reaches it. */

import { Signal } from "../lib/signal.js";

/** The engine answered, and the answer was no. */
export class Refused extends Error {
  /** @param {string} message @param {[number, number]} [span] Where in a text, by code points. */
  constructor(message, span) {
    super(message);
    this.span = span;
  }
}

/**
 * Why the engine cannot answer yet. With `trouble`, it is being tried again.
 * @typedef {{loaded?: number, total?: number, trouble?: string}} Delay The numbers are bytes.
 */

export const connection = {
  /** @type {Delay | null} */
  delay: null,
  /** @type {Signal} */
  changed: new Signal(),
};

/** @param {Delay | null} delay */
export function setDelay(delay) {
  if (connection.delay === delay) return;
  connection.delay = delay;
  connection.changed.send();
}
