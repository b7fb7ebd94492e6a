/**
 * Versioned entries, each under a key of its own, so that damage to one, or a write from another
 * tab, touches no other. An entry that cannot be read is set aside, never thrown away.
 */

/** @import {Kinds} from "./formats.js" */

import { IS_SOUND, VERSION } from "./formats.js";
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
  if (entry?.version === VERSION && IS_SOUND[kind](entry)) return entry;
  if (entry?.version > VERSION) report("newer");
  else setAside(kind, id);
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
 * Write an entry, unless a later release has written one there.
 * @template {keyof Kinds} Kind
 * @param {Kind} kind
 * @param {string} id
 * @param {Kinds[Kind]} entry
 */
export function keep(kind, id, entry) {
  const key = `${kind}:${id}`;
  if (parsed(read(key) ?? "")?.version > VERSION) report("newer");
  else write(key, JSON.stringify({ ...entry, version: VERSION }));
}

/** @param {keyof Kinds} kind @param {string} id */
export function remove(kind, id) {
  write(`${kind}:${id}`, null);
}

/** @param {keyof Kinds} kind @param {string} id */
export function setAside(kind, id) {
  const key = `${kind}:${id}`;
  const copy = keys(`${ASIDE}${key}:`).find((other) => read(other) === read(key));
  if (write(copy ?? `${ASIDE}${key}:${Date.now()}`, read(key))) remove(kind, id);
  report("damaged");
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
