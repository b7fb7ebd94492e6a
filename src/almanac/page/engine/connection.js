/** How things stand with the engine, whichever transport reaches it. */

/** @import {HintFiles} from "../types.js" */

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

/** Whether something that answers questions can do so yet. */
export class Connection {
  /** @type {Delay | null} */
  delay = null;
  /** @type {Signal} */
  changed = new Signal();

  /** @param {Delay | null} delay */
  setDelay(delay) {
    if (this.delay === delay) return;
    this.delay = delay;
    this.changed.send();
  }
}

/** To Python, on a server or in a worker. */
export const connection = Object.assign(new Connection(), {
  /**
   * Sent when the host says that it has no such file as the hints or Python need. A new build has
   * most likely taken the place of this one.
   * @type {Signal}
   */
  fileMissing: new Signal(),
});

/** To the kernels that give the hints. The page's entry script says where their files are. */
export const hintConnection = Object.assign(new Connection(), {
  /** @type {() => Promise<HintFiles>} */
  findFiles: () => Promise.reject(new Error("the hints are not connected")),
});
