/** What is wrong with storage just now. Whatever may pass is tried again until it has. */

import { Signal } from "../lib/signal.js";

const RETRY_MS = 3000;

/**
 * `unread` is an archive that cannot be read. `damaged` and `newer` are entries that have been met.
 * @typedef {"blocked" | "full" | "unread" | "damaged" | "newer"} Trouble
 */

/** @type {Set<Trouble>} */
export const troubles = new Set();

/** Sent when one begins or ends. @type {Signal<Trouble>} */
export const troubleChanged = new Signal();

/** Sent when it is time to try again whatever has failed. @type {Signal} */
export const retryDue = new Signal();

let isDue = false;

/** @param {Trouble} trouble */
export function report(trouble, isSo = true) {
  if (isSo && trouble !== "damaged" && trouble !== "newer") retrySoon();
  if (troubles.has(trouble) === isSo) return;
  if (isSo) troubles.add(trouble);
  else troubles.delete(trouble);
  troubleChanged.send(trouble);
}

export function retrySoon() {
  if (isDue) return;
  isDue = true;
  setTimeout(() => {
    isDue = false;
    retryDue.send();
  }, RETRY_MS);
}
