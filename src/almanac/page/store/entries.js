/** Reading versioned entries. One that cannot be read is set aside, never thrown away. */

import { insist, keys, read, write } from "./storage.js";
import { report } from "./troubles.js";

const ASIDE = "aside:";

/** What this tab has set aside, in case storage would not take it. @type {Map<string, string>} */
const asideHere = new Map();

/**
 * An entry as today's code has it, or null. One of a later version is left as it is.
 * @template Value
 * @param {string} key
 * @param {string | null} text
 * @param {Record<number, (entry: any) => Value | false>} readers By version. False means unsound.
 * @returns {Value | null}
 */
export function entryIn(key, text, readers) {
  if (text === null) return null;
  const { version, ...fields } = parsed(text) ?? {};
  const value = Number.isInteger(version) && readers[version]?.(fields);
  if (value) return value;
  if (version > Math.max(...Object.keys(readers).map(Number))) report("newer");
  else setAside(key, text, () => read(key) === text && write(key, null));
  return null;
}

/** Keep what cannot be used, once, where an export will find it. @param {string} key @param {string} text */
export function setAside(key, text, then = () => {}) {
  report("damaged");
  const copy = Object.entries(allSetAside()).find(([, other]) => other === text)?.[0];
  keepAside(copy ?? `${ASIDE}${key}:${Date.now()}`, text, then);
}

/** Take over what another browser had set aside. @param {unknown} entries */
export function addSetAside(entries) {
  for (const [key, text] of Object.entries(entries ?? {})) {
    if (key.startsWith(ASIDE) && typeof text === "string" && read(key) === null)
      keepAside(key, text);
  }
}

/** Forget something that was set aside, once it has been put to use. @param {string} key */
export function removeSetAside(key) {
  asideHere.delete(key);
  insist(key, () => write(key, null));
}

/** The text of all that was set aside, by key. @returns {Record<string, string>} */
export const allSetAside = () =>
  Object.fromEntries([...asideHere, ...keys(ASIDE).map((key) => [key, read(key)])]);

/** @param {string} key @param {string} text */
function keepAside(key, text, then = () => {}) {
  asideHere.set(key, text);
  insist(key, () => {
    const isKept = write(key, text);
    if (isKept) then();
    return isKept;
  });
}

/** @param {string} text */
export function parsed(text) {
  try {
    return JSON.parse(text);
  } catch {
    return null;
  }
}
