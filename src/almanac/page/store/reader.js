/** The boundary of the store: what any release has kept comes in as today's attempts. */

/** @import {Attempt} from "./formats.js" */

import { isAttempt, VERSIONS } from "./formats.js";
import { Conversion, orderedByClock } from "./legacy/version-3.js";
import * as early from "./legacy/versions-1-and-2.js";
import { repaired } from "./repairing.js";

/**
 * Something that was kept, unchecked. Its kind is `archived`, or the first word of its key.
 * @typedef {{kind: string, entry: any}} Stored
 */

/**
 * @typedef {object} Reading
 * @property {Attempt | null} attempt Null if the entry is past repair, or of a later version.
 * @property {"current" | "earlier" | "later" | "damaged"} condition
 */

/**
 * By kind and by version, the function that gives an entry in version 3, or false if it is unsound.
 * @type {Record<string, Record<number, (fields: any) => object | false>>}
 */
const EARLIER = {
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

/** Whether entries of this kind hold games. @param {string} kind */
export const holdsGames = (kind) => Object.hasOwn(EARLIER, kind);

/** Returns the games that a backup of any version lists, or null if a list is missing. @param {any} backup @returns {Stored[] | null} */
export function storedInBackup({ version, attempts, real = [], saves, results }) {
  /** Each list, with the kind and the version of its entries. @type {[any, string, number][]} */
  const lists =
    version === 1
      ? [
          [saves, "save", 1],
          [results, "result", 1],
        ]
      : [
          [attempts, "attempt", version],
          [real, "real", 1],
        ];
  if (!lists.every(([list]) => Array.isArray(list))) return null;
  return lists.flatMap(([list, kind, version]) =>
    list.map((/** @type {object} */ entry) => ({ kind, entry: { ...entry, version } })),
  );
}

/** Reads the entries of one browser, or of one backup. */
export class Reader {
  #conversion = new Conversion();

  /** @param {Stored[]} stored @returns {Reading[]} In the same order. */
  read(stored) {
    const readings = stored.map(readAlone);
    const outdated = readings.filter(({ condition }) => condition !== "current");
    for (const { attempt } of outdated) if (attempt) this.#conversion.note(attempt);
    for (const each of outdated) each.attempt &&= this.#conversion.converted(each.attempt);
    return readings;
  }
}

/** @param {Stored} stored @returns {Reading} */
function readAlone({ kind, entry }) {
  const { version, ...fields } = entry ?? {};
  const latest = kind === "attempt" || kind === "archived" ? VERSIONS.attempt : 1;
  if (version > latest) return { attempt: null, condition: "later" };
  const isCurrent = version === VERSIONS.attempt;
  const earlier = Number.isInteger(version) && EARLIER[kind][version]?.(fields);
  const attempt = isCurrent ? fields : earlier && orderedByClock(earlier);
  if (isAttempt(attempt)) return { attempt, condition: isCurrent ? "current" : "earlier" };
  return { attempt: repaired(attempt), condition: "damaged" };
}
