/**
 * Converting attempts of version 3 to today's format. Versions 1 and 2 are converted to version 3
 * first.
 */

/** @import {Attempt, Line} from "../formats.js" */

import { dayOf } from "../../lib/days.js";
import { recentDayOf } from "../../rules/catalogue.js";
import { dealKey } from "../formats.js";
import { LEAVING_ACTS } from "../journal.js";
import { isUnderWay } from "../lines.js";

/**
 * What version 3 carried over from earlier versions.
 * @typedef {object} LineMarks
 * @property {string} [turns] The line as version 2 had it in the archive.
 * @property {boolean} [isFromSave] Version 1 may have given it up, and said so only in a result.
 */

/**
 * @typedef {object} AttemptMarks
 * @property {(Line & LineMarks)[]} lines
 * @property {string[]} [supersedes] The `turns` of the archived lines that this copy replaced.
 */

/** @typedef {Omit<Attempt, "lines"> & AttemptMarks} Attempt3 */

const DAYS_IN_WEEK = 7;

/**
 * Return the id of the attempt that stands for version 1's result of a deal.
 * @param {Parameters<typeof dealKey>[0]} deal
 */
export const resultId = (deal) => `result:${dealKey(deal)}`;

/**
 * Return an unchecked entry of version 3, which had no orders, with each of its times copied as an
 * order.
 * @param {any} entry
 */
export function withOrders(entry) {
  /** @type {(list: unknown, timeField: string) => unknown} */
  const ordered = (list, timeField) =>
    Array.isArray(list) ? list.map((each) => ({ ...each, order: each?.[timeField] })) : list;
  return {
    ...entry,
    order: entry.playedAt,
    lostOrder: entry.lostAt,
    lines: ordered(entry.lines, "playedAt"),
    wins: ordered(entry.wins, "at"),
  };
}

/**
 * Converts the version 3 attempts of one store. They refer to each other, so register all before
 * converting any.
 */
export class Conversion {
  /**
   * The results of version 1, by id.
   * @type {Map<string, Attempt3>}
   */
  #results = new Map();
  /**
   * By an attempt's id, the archived lines that a later copy replaced.
   * @type {Map<string, unknown[]>}
   */
  #superseded = new Map();

  /**
   * Remember what converting other attempts needs from this one: its result, or the lines that it
   * replaced.
   * @param {Attempt3} attempt
   */
  register(attempt) {
    const { id, supersedes } = attempt;
    if (id === resultId(attempt)) this.#results.set(id, attempt);
    if (supersedes) this.#superseded.set(id, (this.#superseded.get(id) ?? []).concat(supersedes));
  }

  /**
   * Return the attempt in today's format, without replaced lines, and with any win or loss that
   * only its deal's result recorded.
   * @param {Attempt3} attempt
   * @returns {Attempt}
   */
  convert({ supersedes, ...attempt }) {
    const result = this.#results.get(resultId(attempt));
    const replaced = this.#superseded.get(attempt.id) ?? [];
    const lines = attempt.lines
      .filter(({ turns }) => !replaced.includes(turns))
      .map((line) => convertLine(line, result?.lostAt));
    const isWon = attempt.counts && lines.some(({ state }) => state === "won");
    const wins = isWon && !attempt.wins.length && result ? result.wins : attempt.wins;
    return { ...attempt, lines, wins, days: daysOf(attempt) };
  }
}

/**
 * Return a line in today's format. A save of version 1 is ended if its deal was given up after its
 * last move.
 * @param {Line & LineMarks} line
 * @param {number} [lostAt] When the deal's result says that it was given up.
 * @returns {Line}
 */
function convertLine({ turns, isFromSave, ...line }, lostAt = -1) {
  const isGivenUp = isFromSave && isUnderWay(line) && line.playedAt <= lostAt;
  const isImported = line.since > 0 && line.since === line.journal.length;
  return {
    ...line,
    journal: line.journal + (isGivenUp ? LEAVING_ACTS["given up"] : ""),
    ...(isImported && { imported: true }),
  };
}

/**
 * Return the days whose daily deal an attempt was played as. Version 3 did not always store them,
 * and took any deal that had ever been a daily for one. An undated win within a week of its deal's
 * day most likely was that daily, so it is given that day.
 * @param {Attempt3} attempt
 */
function daysOf({ game, deal, counts, days, wins, playedAt }) {
  const isUndated = counts && wins.length > 0 && days.length === 0;
  const day = isUndated && recentDayOf(game, deal, dayOf(new Date(playedAt)), DAYS_IN_WEEK);
  return day ? [day] : days;
}
