/** The rows of the history. The first move does without this module. */

/** @import {Attempt} from "./formats.js" */
/** @import {Played, State} from "./outcomes.js" */

import { dealsOf } from "./known.js";
import { listedLines } from "./lines.js";
import { isSummary, latestFirst, rowsOf } from "./outcomes.js";

/**
 * Return a row for every game that was played under this name, the latest first.
 * @param {string} game
 */
export const historyOf = (game) => dealsOf(game).flatMap(historyOfDeal).sort(latestFirst);

/**
 * Return the history's rows for one deal. An attempt whose moves were not kept has a row only if no
 * other row tells the same.
 * @param {Attempt[]} attempts All those at the deal.
 * @returns {Played[]}
 */
function historyOfDeal(attempts) {
  const rows = attempts.flatMap((attempt) => rowsOf(attempt, listedLines(attempt.lines)));
  const isToldAlready = (/** @type {Played} */ { win, state }) =>
    rows.some((row) =>
      win ? row.win?.order === win.order : state === "open" || row.state === state,
    );
  const summaries = attempts.filter(isSummary).map(summaryRow);
  return [...rows, ...summaries.filter((summary) => !isToldAlready(summary))];
}

/**
 * Return the row for an attempt of which only the result was kept.
 * @param {Attempt} attempt
 * @returns {Played}
 */
function summaryRow(attempt) {
  const { wins, lostAt, playedAt, order } = attempt;
  const [win] = wins;
  /** @type {State} */
  const stateIfNotWon = lostAt ? "given up" : "open";
  return { attempt, state: win ? "won" : stateIfNotWon, playedAt, order, win };
}
