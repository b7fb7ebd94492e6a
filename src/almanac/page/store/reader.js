/** The boundary of the store: whatever any release has stored comes in as today's attempts. */

/** @import {Attempt} from "./formats.js" */

import { isAttempt, VERSIONS } from "./formats.js";
import { Conversion, withOrders } from "./legacy/version-3.js";
import * as early from "./legacy/versions-1-and-2.js";
import { repairAttempt } from "./repairing.js";

/**
 * A stored entry, unchecked. Its kind is `archived`, or the first word of its key in local storage.
 * @typedef {{kind: string, entry: any}} Stored
 */

/**
 * What was made of a stored entry.
 * @typedef {object} Reading
 * @property {Attempt | null} attempt Null if the entry is past repair, or of a later version.
 * @property {"current" | "earlier" | "later" | "damaged"} condition The entry's version, or that it
 *   is invalid.
 */

/**
 * By kind and by version, the function that returns an entry in version 3, or false if it is
 * invalid.
 * @type {Record<string, Record<number, (fields: any) => object | false>>}
 */
const TO_VERSION_3 = {
  result: { 1: (fields) => early.isResult(fields) && early.fromResult(fields) },
  save: { 1: (fields) => early.isSave(fields) && early.fromSave(fields) },
  real: { 1: (fields) => early.isRealGame(fields) && early.fromRealGame(fields) },
  attempt: {
    2: (fields) => early.isAttempt2(fields) && early.fromAttempt2(fields),
    3: (fields) => fields,
  },
  archived: {
    2: (fields) => early.isAttempt2(fields) && early.fromAttempt2(fields, true),
    3: (fields) => fields,
  },
};

/**
 * Return whether stored entries of this kind hold games, as settings do not.
 * @param {string} kind
 */
export const holdsGames = (kind) => Object.hasOwn(TO_VERSION_3, kind);

/**
 * Return the unchecked games that a backup of any version lists, or null if it lacks one of its
 * lists.
 * @param {any} backup
 * @returns {Stored[] | null}
 */
export function entriesInBackup({ version, attempts, real = [], saves, results }) {
  const listsByKind =
    version === 1 ? { save: saves, result: results } : { attempt: attempts, real };
  if (!Object.values(listsByKind).every(Array.isArray)) return null;
  return Object.entries(listsByKind).flatMap(([kind, list]) =>
    list.map((/** @type {object} */ entry) => ({
      kind,
      entry: { ...entry, version: kind === "attempt" ? version : 1 },
    })),
  );
}

/**
 * Reads the entries of one browser, or of one backup. Old entries can refer to others, so it
 * remembers them.
 */
export class Reader {
  #conversion = new Conversion();

  /**
   * Check each stored entry, and convert or repair it into today's attempt where that is possible.
   * @param {Stored[]} stored
   * @returns {Reading[]} In the same order.
   */
  read(stored) {
    const readings = stored.map(readAlone);
    const outdated = readings.filter(({ condition }) => condition !== "current");
    for (const { attempt } of outdated) if (attempt) this.#conversion.register(attempt);
    for (const reading of outdated) reading.attempt &&= this.#conversion.convert(reading.attempt);
    return readings;
  }
}

/**
 * Check one entry, and convert or repair it as far as can be done without looking at other entries.
 * @param {Stored} stored
 * @returns {Reading}
 */
function readAlone({ kind, entry }) {
  const { version, ...fields } = entry ?? {};
  const latestVersion = kind === "attempt" || kind === "archived" ? VERSIONS.attempt : 1;
  if (version > latestVersion) return { attempt: null, condition: "later" };
  const isCurrent = version === VERSIONS.attempt;
  const inVersion3 = Number.isInteger(version) && TO_VERSION_3[kind][version]?.(fields);
  const attempt = isCurrent ? fields : inVersion3 && withOrders(inVersion3);
  if (isAttempt(attempt)) return { attempt, condition: isCurrent ? "current" : "earlier" };
  return { attempt: repairAttempt(attempt), condition: "damaged" };
}
