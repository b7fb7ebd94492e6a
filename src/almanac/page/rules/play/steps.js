/** Moves as they are made: each with what it carries, and the position that it leaves. */

/** @import {Move} from "../moves.js" */
/** @import {Position} from "../position.js" */

import { t } from "../../lib/language.js";
import { RuleError } from "../errors.js";
import { goesHome, isDraw, notationOf, parseMove } from "../moves.js";

/**
 * @typedef {object} Step
 * @property {string} move In notation.
 * @property {string} source
 * @property {string} target With `h` resolved to a foundation. A draw has none.
 * @property {number} count
 * @property {string[]} cards Those that it carries, the lowest-lying first, or that it deals.
 * @property {boolean} automatic It would have made itself.
 * @property {boolean} reveals It turns up a card that had never been seen.
 * @property {Position} after
 */

/** Throws a RuleError if it is illegal. @param {Position} before @param {Move} move @returns {Step} */
function stepOf(before, move, automatic = false) {
  const [after, { source, count }] = [before.play(move), move];
  return {
    move: notationOf(move),
    source,
    target: before.landing(move),
    count,
    cards: isDraw(move) ? dealtCards(before, after) : before.cards[source].slice(-count),
    automatic,
    reveals: isDraw(move) && before.unseen > 0,
    after,
  };
}

/** @param {Position} before @param {Position} after */
const dealtCards = (before, after) =>
  after.family
    .dealtTo(after)
    .flatMap((id) => after.cards[id].slice(before.stock.length ? before.cards[id].length : 0));

/** @param {Position} position @param {Move[]} moves */
export function stepsAlong(position, moves, automatic = false) {
  /** @type {Step[]} */
  const steps = [];
  for (const move of moves) steps.push(stepOf(steps.at(-1)?.after ?? position, move, automatic));
  return steps;
}

/** The same, and then the automatic moves that they set off. @param {Position} position @param {Move[]} moves */
export function withAutomatic(position, moves) {
  const steps = stepsAlong(position, moves);
  const end = steps.at(-1)?.after ?? position;
  return [...steps, ...stepsAlong(end, end.automaticMoves(), true)];
}

/** A record's moves. An error names the place of the one at fault. @param {Position} opening @param {string[]} moves */
export function replay(opening, moves) {
  /** @type {Step[]} */
  const steps = [];
  try {
    for (const text of moves) {
      const [before, move] = [steps.at(-1)?.after ?? opening, parseMove(text)];
      const due = goesHome(move) ? before.automaticMoves().map(notationOf) : [];
      steps.push(stepOf(before, move, due.includes(notationOf(move))));
    }
  } catch (error) {
    if (error instanceof RuleError)
      error.message = t("move {number}: {fault}", {
        number: steps.length + 1,
        fault: error.message,
      });
    throw error;
  }
  return steps;
}
