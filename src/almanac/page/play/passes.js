/** How many passes a game took. They are counted from its moves, so wins of any release have them. */

/** @import {Attempt, Line} from "../store/formats.js" */
/** @import {GameInfo} from "../types.js" */

import { Progress } from "../store/journal.js";
import { dealsOf } from "../store/known.js";
import { outcomeOf, winOf } from "../store/outcomes.js";

const DEALT_PER_DECK = 48;

/**
 * Returns the pass in which these legal moves from the opening leave a game. It only counts cards,
 * since replaying every stored win through the rules would be slow.
 * @param {GameInfo} info
 * @param {string[]} moves
 */
export function passAfter({ decks, piles, passes }, moves) {
  if (passes === 1) return 1;
  let notHome = DEALT_PER_DECK * decks;
  let stock = notHome - piles;
  let pass = 1;
  for (const move of moves) {
    if (move === "d" && stock <= 0) {
      pass++;
      stock = notHome;
    }
    if (move === "d") stock -= piles;
    else if (move[0] !== "f") notHome--;
  }
  return pass;
}

/** @param {GameInfo} info @param {Line} line */
export const passesOf = (info, line) => passAfter(info, new Progress(line.journal).standing);

/** Returns the passes of each win that the statistics count, or null for one whose moves were not kept. @param {GameInfo} info */
export const passesOfWins = (info) =>
  dealsOf(info.name).flatMap((attempts) => {
    const { win } = outcomeOf(attempts);
    if (!win) return [];
    const line = lineThatWon(attempts, win.order);
    return line ? passesOf(info, line) : null;
  });

/** @param {Attempt[]} attempts @param {number} order That of the win. */
const lineThatWon = (attempts, order) =>
  attempts
    .flatMap((attempt) => attempt.lines.filter((line) => winOf(attempt, line)?.order === order))
    .at(0);
