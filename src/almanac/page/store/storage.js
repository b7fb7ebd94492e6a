/** Local storage that cannot fail: what it will not take is held in memory, and the player told. */

import { Signal } from "../lib/signal.js";

const [PREFIX, NOTE] = ["almanac:", "almanac-"];

/** @typedef {"blocked" | "full" | "damaged" | "newer"} Trouble */

/** Those met since the page loaded. @type {Set<Trouble>} */
export const troubles = new Set();

/** Sent the first time that each is met. @type {Signal<Trouble>} */
export const troubled = new Signal();

/** @param {Trouble} trouble */
export function report(trouble) {
  if (troubles.has(trouble)) return;
  troubles.add(trouble);
  troubled.send(trouble);
}

/** Sent, with the key, when another tab writes. @type {Signal<string>} */
export const writtenElsewhere = new Signal();

/** Writes that storage refused; null is a removal. @type {Map<string, string | null>} */
const unsaved = new Map();

addEventListener("storage", ({ key }) => {
  if (key?.startsWith(PREFIX)) writtenElsewhere.send(key.slice(PREFIX.length));
});

/** @param {string} key */
export function read(key) {
  if (unsaved.has(key)) return unsaved.get(key) ?? null;
  return attempt(() => localStorage.getItem(PREFIX + key), null);
}

/**
 * Write or remove a key, and try again whatever was refused before.
 * @param {string} key
 * @param {string | null} text
 * @returns {boolean} Whether it will outlast the tab.
 */
export function write(key, text) {
  unsaved.set(key, text);
  for (const [key, text] of unsaved) {
    attempt(() => {
      if (text === null) localStorage.removeItem(PREFIX + key);
      else localStorage.setItem(PREFIX + key, text);
      return unsaved.delete(key);
    }, false);
  }
  return !unsaved.has(key);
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

/** @param {string} start */
export function keys(start) {
  const stored = attempt(() => Object.keys(localStorage), [])
    .filter((key) => key.startsWith(PREFIX))
    .map((key) => key.slice(PREFIX.length));
  return [...new Set([...stored, ...unsaved.keys()])].filter((key) => key.startsWith(start));
}

/**
 * @template Result
 * @param {() => Result} access
 * @param {Result} otherwise
 */
function attempt(access, otherwise) {
  try {
    return access();
  } catch (error) {
    const isFull = error instanceof DOMException && error.name === "QuotaExceededError";
    report(isFull ? "full" : "blocked");
    return otherwise;
  }
}
