/**
 * Reading versioned entries of local storage. An entry that cannot be read is never thrown away. It
 * is set aside: copied under an `aside:` key, which backups carry.
 */

import { keysStartingWith, read, removeIfUnchanged, write, writeOrQueue } from "./storage.js";
import { setTrouble } from "./troubles.js";

const ASIDE = "aside:";

/**
 * What this tab has set aside, by key, in case local storage would not take it.
 * @type {Map<string, string>}
 */
const setAsideHere = new Map();

/**
 * Return the fields of the entry at this key, or null if there is none of this version. An entry of
 * a later version is reported and left as it is. Anything else is set aside and removed.
 * @param {string} key
 * @param {number} expectedVersion
 * @returns {Record<string, any> | null}
 */
export function readEntry(key, expectedVersion) {
  const text = read(key);
  if (text === null) return null;
  const { version, ...fields } = parseJsonOrNull(text) ?? {};
  if (version === expectedVersion) return fields;
  if (version > expectedVersion) setTrouble("newer");
  else setAside(key, text, () => removeIfUnchanged(key, text));
  return null;
}

/**
 * Report damaged data, and store its text under an `aside:` key. The same text is stored only once.
 * @param {string} key Where the text came from.
 * @param {string} text
 * @param {() => unknown} onStored Called once local storage has the copy.
 */
export function setAside(key, text, onStored = () => {}) {
  setTrouble("damaged");
  const existingKey = Object.entries(allSetAside()).find(([, other]) => other === text)?.[0];
  storeAside(existingKey ?? `${ASIDE}${key}:${Date.now()}`, text, onStored);
}

/**
 * Store the texts that another browser had set aside, except under keys that are in use here.
 * @param {unknown} entries A backup's `aside`, unchecked.
 */
export function addSetAside(entries) {
  for (const [key, text] of Object.entries(entries ?? {})) {
    if (key.startsWith(ASIDE) && typeof text === "string" && read(key) === null)
      storeAside(key, text);
  }
}

/**
 * Delete a text that was set aside.
 * @param {string} key Its `aside:` key.
 */
export function removeSetAside(key) {
  setAsideHere.delete(key);
  writeOrQueue(key, () => write(key, null));
}

/**
 * Return every text that has been set aside, by key.
 * @returns {Record<string, string>}
 */
export function allSetAside() {
  const stored = keysStartingWith(ASIDE).map((key) => [key, read(key)]);
  return Object.fromEntries([...setAsideHere, ...stored]);
}

/**
 * Write a text under its `aside:` key, now or when storage works again.
 * @param {string} key
 * @param {string} text
 * @param {() => unknown} onStored
 */
function storeAside(key, text, onStored = () => {}) {
  setAsideHere.set(key, text);
  writeOrQueue(key, () => {
    const isStored = write(key, text);
    if (isStored) onStored();
    return isStored;
  });
}

/**
 * Parse JSON, or return null if the text is not JSON.
 * @param {string} text
 */
export function parseJsonOrNull(text) {
  try {
    return JSON.parse(text);
  } catch {
    return null;
  }
}
