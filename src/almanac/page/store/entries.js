/**
 * Versioned entries, each under a key of its own, so that damage to one, or a write from another
 * tab, touches no other. An entry that cannot be read is set aside, never thrown away.
 */

/** @import {Kinds} from "./formats.js" */

import { IS_SOUND, VERSIONS } from "./formats.js";
import { keys, read, report, write } from "./storage.js";

const ASIDE = "aside:";

/**
 * @template {keyof Kinds} Kind
 * @param {Kind} kind
 * @param {string} id
 * @returns {Kinds[Kind] | null}
 */
export function load(kind, id) {
  const text = read(`${kind}:${id}`);
  if (text === null) return null;
  const entry = parsed(text);
  if (entry?.version === VERSIONS[kind] && IS_SOUND[kind](entry)) return entry;
  if (entry?.version > VERSIONS[kind]) report("newer");
  else if (setAside(`${kind}:${id}`, text)) remove(kind, id);
  return null;
}

/**
 * Every sound entry whose id starts so.
 * @template {keyof Kinds} Kind
 * @param {Kind} kind
 */
export function loadAll(kind, start = "") {
  return keys(`${kind}:${start}`).flatMap((key) => load(kind, key.slice(kind.length + 1)) ?? []);
}

/**
 * Write an entry, unless a later release has written one there. Says whether it will last.
 * @template {keyof Kinds} Kind
 * @param {Kind} kind
 * @param {string} id
 * @param {Kinds[Kind]} entry
 */
export function keep(kind, id, entry) {
  const key = `${kind}:${id}`;
  const isNewer = parsed(read(key) ?? "")?.version > VERSIONS[kind];
  if (isNewer) report("newer");
  return !isNewer && write(key, JSON.stringify({ ...entry, version: VERSIONS[kind] }));
}

/** @param {keyof Kinds} kind @param {string} id */
export function remove(kind, id) {
  write(`${kind}:${id}`, null);
}

/**
 * Keep what cannot be used, once, where an export will find it. Says whether it will last.
 * @param {string} key
 * @param {string} text
 */
export function setAside(key, text) {
  report("damaged");
  const copy = keys(`${ASIDE}${key}:`).find((other) => read(other) === text);
  return write(copy ?? `${ASIDE}${key}:${Date.now()}`, text);
}

/** Take over what another browser had set aside. @param {unknown} entries */
export function addSetAside(entries) {
  for (const [key, text] of Object.entries(entries ?? {})) {
    if (key.startsWith(ASIDE) && typeof text === "string" && read(key) === null) write(key, text);
  }
}

/** The text of all that was set aside, by key. */
export function allSetAside() {
  return Object.fromEntries(keys(ASIDE).map((key) => [key, read(key)]));
}

/** @param {string} text */
export function parsed(text) {
  try {
    return JSON.parse(text);
  } catch {
    return null;
  }
}
