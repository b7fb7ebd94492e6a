/**
 * How many passes a game took. They are counted from its moves, so wins of any release have them.
 */

/** @import {Attempt, Line} from "../store/formats.js" */
/** @import {GameInfo} from "../types.js" */

import { Progress } from "../store/journal.js";
import { dealsOf } from "../store/known.js";
import { outcomeOf, winOf } from "../store/outcomes.js";
import { FAMILIES } from "./families.js";

/**
 * Return the pass in which these legal moves from the opening leave a game. It only counts cards,
 * since replaying every stored win through the rules would be slow.
 * @param {GameInfo} info
 * @param {string[]} moves
 */
export const passAfter = (info, moves) => FAMILIES[info.family].passAfter(info, moves);

/**
 * Return how many passes a stored line has taken.
 * @param {GameInfo} info
 * @param {Line} line
 */
export const passesOf = (info, line) => passAfter(info, new Progress(line.journal).standing);

/**
 * Return the passes of each win that the statistics count, or null for one whose moves were not
 * kept.
 * @param {GameInfo} info
 */
export const passesOfWins = (info) =>
  dealsOf(info.name).flatMap((attempts) => {
    const { win } = outcomeOf(attempts);
    if (!win) return [];
    const line = lineThatWon(attempts, win.order);
    return line ? passesOf(info, line) : null;
  });

/**
 * Return the line that made a win, if it is still stored.
 * @param {Attempt[]} attempts
 * @param {number} order That of the win.
 */
const lineThatWon = (attempts, order) =>
  attempts
    .flatMap((attempt) => attempt.lines.filter((line) => winOf(attempt, line)?.order === order))
    .at(0);
