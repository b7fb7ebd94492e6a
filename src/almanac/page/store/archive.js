/** Every attempt, in IndexedDB, which has room for many thousands and writes to disk at once. */

/** @import {Attempt} from "./formats.js" */
/** @import {Reader} from "./reader.js" */

import { committed, Database, resultOf } from "./database.js";
import { VERSIONS } from "./formats.js";
import { holdsAll, merged } from "./merging.js";

const MANY = 200;

const database = new Database("almanac", "attempts");

/** Sent when the browser has closed the archive, as it does before erasing it. */
export const archiveClosed = database.closed;

/** Returns the archive's entries, unchecked. @returns {Promise<any[]>} */
export async function readArchive() {
  return resultOf((await database.begin("readonly")).getAll());
}

/**
 * Write all of these or none, each merged with what is there. An entry of a later version is left.
 * @param {Attempt[]} attempts No two with one id.
 * @param {Reader} reader
 * @returns {Promise<string[]>} The ids of the entries that were left.
 */
export async function addToArchive(attempts, reader) {
  const store = await database.begin("readwrite");
  /** @type {string[]} */
  const left = [];
  /** @param {Attempt} news @param {unknown} entry */
  function mergeIn(news, entry) {
    const [there] = entry ? reader.read([{ kind: "archived", entry }]) : [];
    if (there?.condition === "later") return left.push(news.id);
    if (there?.condition === "current" && there.attempt && holdsAll(there.attempt, news)) return;
    store.put({ ...merged(there?.attempt ?? news, news), version: VERSIONS.attempt });
  }
  // Most games of a large import are new, and need not be looked up one by one.
  const ids = attempts.length > MANY ? new Set(await resultOf(store.getAllKeys())) : null;
  for (const news of attempts) {
    const request = ids?.has(news.id) === false ? null : store.get(news.id);
    if (request) request.onsuccess = () => mergeIn(news, request.result);
    else mergeIn(news, undefined);
  }
  await committed(store);
  return left;
}
