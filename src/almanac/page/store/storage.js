/**
 * Local storage. A failure is never thrown: it is recorded as a trouble, of which the player is
 * told.
 */

import { Signal } from "../lib/signal.js";
import { retryDue, setTrouble } from "./troubles.js";

const DATA_PREFIX = "almanac:";
const NOTE_PREFIX = "almanac-";

/**
 * Sent when another tab writes a key, or removes it, in which case the text is null.
 * @type {Signal<{key: string, text: string | null}>}
 */
export const writtenElsewhere = new Signal();

/**
 * Sent when another tab, or the browser, has emptied local storage.
 * @type {Signal}
 */
export const emptied = new Signal();

/**
 * The writes that are yet to succeed, by name, oldest first. Each returns whether it worked.
 * @type {Map<string, () => boolean>}
 */
const queue = new Map();

addEventListener("storage", ({ key, newValue: text }) => {
  if (key === null) emptied.send();
  else if (key.startsWith(DATA_PREFIX))
    writtenElsewhere.send({ key: key.slice(DATA_PREFIX.length), text });
});

retryDue.listen(runQueuedWrites);

/**
 * Return the text at one of our keys, or null if there is none or storage is blocked.
 * @param {string} key
 */
export const read = (key) => tryStorage(() => localStorage.getItem(DATA_PREFIX + key), null);

/**
 * Return our keys in local storage that begin with this text.
 * @param {string} start
 */
export const keysStartingWith = (start) =>
  tryStorage(() => Object.keys(localStorage), [])
    .filter((key) => key.startsWith(DATA_PREFIX + start))
    .map((key) => key.slice(DATA_PREFIX.length));

/**
 * Make one try at writing a key, or at removing it if the text is null. Return whether that worked.
 * @param {string} key
 * @param {string | null} text
 */
export const write = (key, text) =>
  tryStorage(() => {
    if (text === null) localStorage.removeItem(DATA_PREFIX + key);
    else localStorage.setItem(DATA_PREFIX + key, text);
    return true;
  }, false);

/**
 * Remove a key if it still holds this text. Return whether it was removed.
 * @param {string} key
 * @param {string} text
 */
export const removeIfUnchanged = (key, text) => read(key) === text && write(key, null);

/**
 * Run a write now. If it fails, queue it to be retried. If it works, run the queued writes too.
 * @param {string} name A later write of the same name takes this one's place.
 * @param {() => boolean} job Returns whether it worked.
 */
export function writeOrQueue(name, job) {
  queue.delete(name);
  if (job()) runQueuedWrites();
  else queue.set(name, job);
}

/**
 * Queue a write for the next `runQueuedWrites`, without trying it now.
 * @param {string} name A later write of the same name takes this one's place.
 * @param {() => boolean} job Returns whether it worked.
 */
export const queueWrite = (name, job) => queue.set(name, job);

/**
 * Return whether a write of this name is yet to succeed.
 * @param {string} name
 */
export const isQueued = (name) => queue.has(name);

/**
 * Run the queued writes, oldest first, and stop at the first failure. If none fails, clear the
 * troubles of a full or blocked storage that have passed.
 */
export function runQueuedWrites() {
  for (const [name, job] of queue) {
    if (!job()) return;
    queue.delete(name);
  }
  setTrouble("full", false);
  const isReadable = tryStorage(() => localStorage.length >= 0, false);
  setTrouble("blocked", !isReadable);
}

/**
 * Return the text of a note, or null if there is none. A note is one of the page's own reminders,
 * and losing it loses nothing of the player's.
 * @param {string} name
 */
export function readNote(name) {
  try {
    return localStorage.getItem(NOTE_PREFIX + name);
  } catch {
    return null;
  }
}

/**
 * Store one of the page's own reminders, and ignore a failure.
 * @param {string} name
 * @param {string} text
 */
export function writeNote(name, text) {
  try {
    localStorage.setItem(NOTE_PREFIX + name, text);
  } catch {} // Storage that is full or blocked is reported when something that matters is written.
}

/**
 * Return the result of an access to local storage. If it throws, record that storage is full or
 * blocked, and return the fallback.
 * @template Result
 * @param {() => Result} access
 * @param {Result} fallback
 */
function tryStorage(access, fallback) {
  try {
    return access();
  } catch (error) {
    const isFull = /** @type {Error} */ (error).name === "QuotaExceededError";
    setTrouble(isFull ? "full" : "blocked");
    return fallback;
  }
}
