/** Local storage. No failure is thrown, and none goes untold. */

import { Signal } from "../lib/signal.js";
import { report, retryDue } from "./troubles.js";

const [PREFIX, NOTE] = ["almanac:", "almanac-"];

/** Sent when another tab writes or removes a key. @type {Signal<{key: string, text: string | null}>} */
export const writtenElsewhere = new Signal();

/** Sent when another tab, or the browser, has emptied it. @type {Signal} */
export const emptied = new Signal();

/** What is yet to be written, by its name, oldest first. @type {Map<string, () => boolean>} */
const waiting = new Map();

addEventListener("storage", ({ key, newValue: text }) => {
  if (key === null) emptied.send();
  else if (key.startsWith(PREFIX)) writtenElsewhere.send({ key: key.slice(PREFIX.length), text });
});

retryDue.listen(catchUp);

/** @param {string} key */
export const read = (key) => guarded(() => localStorage.getItem(PREFIX + key), null);

/** @param {string} start */
export const keys = (start) =>
  guarded(() => Object.keys(localStorage), []).flatMap((key) =>
    key.startsWith(PREFIX + start) ? key.slice(PREFIX.length) : [],
  );

/** One try, which says whether it worked. Null removes. @param {string} key @param {string | null} text */
export const write = (key, text) =>
  guarded(() => {
    if (text === null) localStorage.removeItem(PREFIX + key);
    else localStorage.setItem(PREFIX + key, text);
    return true;
  }, false);

/**
 * Do some writing now, or else as soon as it can be done. The player is told until then.
 * @param {string} name A later job of the same name takes its place.
 * @param {() => boolean} job It says whether it worked.
 */
export function insist(name, job) {
  waiting.delete(name);
  if (job()) catchUp();
  else waiting.set(name, job);
}

/** The same, but not before the next `catchUp`. @param {string} name @param {() => boolean} job */
export const enqueue = (name, job) => waiting.set(name, job);

/** @param {string} name */
export const isWaiting = (name) => waiting.has(name);

/** It stops at the first failure, so that many jobs cost no more than one. */
export function catchUp() {
  for (const [name, job] of waiting) {
    if (!job()) return;
    waiting.delete(name);
  }
  report("full", false);
  report("blocked", !guarded(() => localStorage.length >= 0, false));
}

/** Notes are the page's own reminders. Losing one loses nothing of the player's. @param {string} name */
export function readNote(name) {
  try {
    return localStorage.getItem(NOTE + name);
  } catch {
    return null;
  }
}

/** @param {string} name @param {string} text */
export function writeNote(name, text) {
  try {
    localStorage.setItem(NOTE + name, text);
  } catch {} // Storage that is full or blocked is reported when something that matters is written.
}

/** @template Result @param {() => Result} access @param {Result} otherwise */
function guarded(access, otherwise) {
  try {
    return access();
  } catch (error) {
    report(/** @type {Error} */ (error).name === "QuotaExceededError" ? "full" : "blocked");
    return otherwise;
  }
}
