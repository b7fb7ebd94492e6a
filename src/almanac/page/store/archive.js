/**
 * The archive: every attempt, in IndexedDB, which has room for many thousands and writes to disk at
 * once.
 */

/** @import {Attempt} from "./formats.js" */
/** @import {Reader} from "./reader.js" */

import { committed, Database, resultOf } from "./database.js";
import { VERSIONS } from "./formats.js";
import { mergeAttempts, subsumes } from "./merging.js";

/**
 * For more attempts than this, one listing of the archive's keys is quicker than a look-up of each.
 */
const LARGE_BATCH = 200;

const database = new Database("almanac", "attempts");

/** Sent when the browser has closed the archive, as it does before erasing it. */
export const archiveClosed = database.closed;

/**
 * Return all the archive's entries, unchecked.
 * @returns {Promise<any[]>}
 */
export async function readArchive() {
  const store = await database.begin("readonly");
  return resultOf(store.getAll());
}

/**
 * Write the attempts to the archive in one transaction, each merged with the entry that is there.
 * An entry that a later release wrote is left untouched, and its attempt is skipped.
 * @param {Attempt[]} attempts No two with one id.
 * @param {Reader} reader
 * @returns {Promise<string[]>} The ids of the attempts that were skipped.
 */
export async function addToArchive(attempts, reader) {
  const store = await database.begin("readwrite");
  /** @type {string[]} */
  const skipped = [];

  /**
   * Store an attempt merged with its present entry, unless that would change nothing.
   * @param {Attempt} attempt
   * @param {unknown} entry
   */
  function putMerged(attempt, entry) {
    const [present] = entry ? reader.read([{ kind: "archived", entry }]) : [];
    if (present?.condition === "later") return skipped.push(attempt.id);
    const base = present?.attempt ?? attempt;
    if (present?.condition === "current" && subsumes(base, attempt)) return;
    store.put({ ...mergeAttempts(base, attempt), version: VERSIONS.attempt });
  }

  const ids = attempts.length > LARGE_BATCH ? new Set(await resultOf(store.getAllKeys())) : null;
  for (const attempt of attempts) {
    if (ids && !ids.has(attempt.id)) putMerged(attempt, undefined);
    else {
      const request = store.get(attempt.id);
      request.onsuccess = () => putMerged(attempt, request.result);
    }
  }
  await committed(store);
  return skipped;
}
