/** What is wrong with storage just now. A trouble that may pass is retried until it has. */

import { Signal } from "../lib/signal.js";

const RETRY_MS = 3000;

/**
 * Local storage may be `blocked` or `full`, and the archive `unread`. `damaged` and `newer` mean
 * that an invalid entry, or one of a later release, has been met.
 * @typedef {"blocked" | "full" | "unread" | "damaged" | "newer"} Trouble
 */

/** @type {Set<Trouble>} */
export const troubles = new Set();

/**
 * Sent when a trouble begins or ends.
 * @type {Signal<Trouble>}
 */
export const troubleChanged = new Signal();

/**
 * Sent when it is time to retry whatever has failed.
 * @type {Signal}
 */
export const retryDue = new Signal();

let isRetryScheduled = false;

/**
 * Record that a trouble is present, or that it has ended. One that may pass also schedules a retry.
 * @param {Trouble} trouble
 */
export function setTrouble(trouble, isPresent = true) {
  const mayPass = trouble !== "damaged" && trouble !== "newer";
  if (isPresent && mayPass) retrySoon();
  if (troubles.has(trouble) === isPresent) return;
  if (isPresent) troubles.add(trouble);
  else troubles.delete(trouble);
  troubleChanged.send(trouble);
}

/** Send `retryDue` in a few seconds, unless that is already scheduled. */
export function retrySoon() {
  if (isRetryScheduled) return;
  isRetryScheduled = true;
  setTimeout(() => {
    isRetryScheduled = false;
    retryDue.send();
  }, RETRY_MS);
}
