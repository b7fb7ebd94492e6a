/** Attempts of version 3, as today's. Versions 1 and 2 come this way too. */

/** @import {Attempt, Line} from "../formats.js" */

import { dayOf } from "../../lib/days.js";
import { recentDayOf } from "../../rules/catalogue.js";
import { dealKey } from "../formats.js";
import { leaving } from "../journal.js";
import { isUnderWay } from "../lines.js";

/**
 * What version 3 carried over from earlier versions.
 * @typedef {object} LineMarks
 * @property {string} [turns] The line as version 2 had it in the archive.
 * @property {boolean} [isFromSave] Version 1 may have given it up, and said so only in a result.
 *
 * @typedef {object} AttemptMarks
 * @property {(Line & LineMarks)[]} lines
 * @property {string[]} [supersedes] The `turns` of the archived lines that this copy replaced.
 *
 * @typedef {Omit<Attempt, "lines"> & AttemptMarks} Marked
 */

const A_WEEK = 7;

/** The id of the attempt that stands for a result of version 1. @param {Parameters<typeof dealKey>[0]} deal */
export const resultId = (deal) => `result:${dealKey(deal)}`;

/** Returns the entry, unchecked, with its times as its order. @param {any} entry */
export function orderedByClock(entry) {
  /** @param {unknown} list @param {string} time */
  const ordered = (list, time) =>
    Array.isArray(list) ? list.map((each) => ({ ...each, order: each?.[time] })) : list;
  return {
    ...entry,
    order: entry.playedAt,
    lostOrder: entry.lostAt,
    lines: ordered(entry.lines, "playedAt"),
    wins: ordered(entry.wins, "at"),
  };
}

/** One entry's marks refer to other entries, so all of a store are noted before any is converted. */
export class Conversion {
  /** The results of version 1, by id. @type {Map<string, Marked>} */
  #results = new Map();
  /** By attempt, the archived lines that a later copy replaced. @type {Map<string, unknown[]>} */
  #superseded = new Map();

  /** @param {Marked} attempt */
  note(attempt) {
    const { id, supersedes } = attempt;
    if (id === resultId(attempt)) this.#results.set(id, attempt);
    if (supersedes) this.#superseded.set(id, (this.#superseded.get(id) ?? []).concat(supersedes));
  }

  /** @param {Marked} attempt @returns {Attempt} */
  converted({ supersedes, ...attempt }) {
    const result = this.#results.get(resultId(attempt));
    const replaced = this.#superseded.get(attempt.id) ?? [];
    const lines = attempt.lines
      .filter(({ turns }) => !replaced.includes(turns))
      .map((line) => convertedLine(line, result?.lostAt));
    const isWon = attempt.counts && lines.some(({ state }) => state === "won");
    const wins = isWon && !attempt.wins.length && result ? result.wins : attempt.wins;
    return { ...attempt, lines, wins, days: daysOf(attempt) };
  }
}

/** @param {Line & LineMarks} line @param {number} [lostAt] As the deal's result has it. @returns {Line} */
function convertedLine({ turns, isFromSave, ...line }, lostAt = -1) {
  const isGivenUp = isFromSave && isUnderWay(line) && line.playedAt <= lostAt;
  const isImported = line.since > 0 && line.since === line.journal.length;
  return {
    ...line,
    journal: line.journal + (isGivenUp ? leaving("given up") : ""),
    ...(isImported && { imported: true }),
  };
}

/**
 * Version 3 did not always store a daily's day, and took any deal that had ever been one for a daily.
 * A win within a week of the day most likely was one, so that is kept.
 * @param {Marked} attempt
 */
function daysOf({ game, deal, counts, days, wins, playedAt }) {
  const isUndated = counts && wins.length > 0 && days.length === 0;
  const day = isUndated && recentDayOf(game, deal, dayOf(new Date(playedAt)), A_WEEK);
  return day ? [day] : days;
}
