/** How things stand with the engine, whichever transport reaches it. */

import { Signal } from "../lib/signal.js";

/** The engine answered, and the answer was no. */
export class Refused extends Error {
  /** @param {string} message @param {number} status As HTTP has them. */
  constructor(message, status) {
    super(message);
    this.status = status;
  }
}

export const connection = {
  /** What the player is waiting for, when they wait. */
  name: "the server",
  /** Why nothing can be answered just now. @type {string | null} */
  trouble: null,
  /** @type {Signal} */
  changed: new Signal(),
};

/** @param {string | null} trouble */
export function setTrouble(trouble) {
  if (connection.trouble === trouble) return;
  connection.trouble = trouble;
  connection.changed.send();
}
