/** Whether the engine can answer yet, whichever transport reaches it. */

/** @import {HintFiles} from "../types.js" */

import { Signal } from "../lib/signal.js";

/** The error for a question that the engine will not answer, so that asking again is no use. */
export class Refused extends Error {
  /**
   * @param {string} message
   * @param {[number, number]} [span] Where the fault lies in a text that was sent, by code points.
   */
  constructor(message, span) {
    super(message);
    this.span = span;
  }
}

/**
 * Why the engine cannot answer yet.
 * @typedef {object} Delay
 * @property {number} [loaded] The bytes downloaded so far.
 * @property {number} [total] The bytes to download in all.
 * @property {string} [trouble] What went wrong, in the player's words. It is being tried again.
 */

/** The readiness of something that answers questions: Python, or the kernels that give hints. */
export class Connection {
  /**
   * Null when questions can be answered.
   * @type {Delay | null}
   */
  delay = null;
  /**
   * Sent when the delay changes.
   * @type {Signal}
   */
  changed = new Signal();

  /**
   * Set the delay, and send `changed` unless it is the same one.
   * @param {Delay | null} delay
   */
  setDelay(delay) {
    if (this.delay === delay) return;
    this.delay = delay;
    this.changed.send();
  }
}

/** The connection to Python, on a server or in a worker. */
export const connection = Object.assign(new Connection(), {
  /**
   * Sent when the host lacks a file that the hints or Python need. A new build has most likely
   * taken the place of this one.
   * @type {Signal}
   */
  fileMissing: new Signal(),
});

/** The connection to the kernels that give the hints. */
export const hintConnection = Object.assign(new Connection(), {
  /**
   * Return where the hints' files are. The page's entry script supplies this function.
   * @type {() => Promise<HintFiles>}
   */
  findFiles: () => Promise.reject(new Error("the hints are not connected")),
});
