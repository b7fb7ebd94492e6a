/** The rows of the history. The first move does without them. */

/** @import {Attempt} from "./formats.js" */
/** @import {Played, State} from "./outcomes.js" */

import { dealsOf } from "./known.js";
import { listedLines } from "./lines.js";
import { isSummary, latestFirst, rowsOf } from "./outcomes.js";

/** Every game that was played, the latest first. @param {string} game */
export const historyOf = (game) => dealsOf(game).flatMap(historyOfDeal).sort(latestFirst);

/** A summary has a row only if no game of its deal tells the same. @param {Attempt[]} attempts All those at one deal. @returns {Played[]} */
function historyOfDeal(attempts) {
  const rows = attempts.flatMap((attempt) => rowsOf(attempt, listedLines(attempt.lines)));
  const summaries = attempts.filter(isSummary).flatMap((attempt) => {
    const [win] = attempt.wins;
    /** @type {State} */
    const state = win ? "won" : attempt.lostAt ? "given up" : "open";
    const isTold = rows.some((row) =>
      win ? row.win?.order === win.order : state === "open" || row.state === state,
    );
    return isTold ? [] : { attempt, state, playedAt: attempt.playedAt, order: attempt.order, win };
  });
  return [...rows, ...summaries];
}
