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
 * @property {string[]} cards The cards that it carries, the lowest-lying first, or that it deals.
 * @property {boolean} automatic It is a move home that is safe to make unasked.
 * @property {boolean} reveals It turns up a card that had never been seen.
 * @property {Position} after
 */

/**
 * Return the step that a move makes from a position. Throws a RuleError if it is illegal.
 * @param {Position} before
 * @param {Move} move
 * @returns {Step}
 */
function stepOf(before, move, automatic = false) {
  const after = before.play(move);
  const { source, count } = move;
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

/**
 * Return the cards that a draw put on the table.
 * @param {Position} before
 * @param {Position} after
 */
const dealtCards = (before, after) =>
  after.family
    .dealtTo(after)
    .flatMap((id) => after.cards[id].slice(before.stock.length ? before.cards[id].length : 0));

/**
 * Return a step for each of the moves in turn. Throws a RuleError if one is illegal.
 * @param {Position} position
 * @param {Move[]} moves
 */
export function stepsAlong(position, moves, automatic = false) {
  /** @type {Step[]} */
  const steps = [];
  for (const move of moves) steps.push(stepOf(steps.at(-1)?.after ?? position, move, automatic));
  return steps;
}

/**
 * Return the steps of these moves, and then those of the automatic moves that follow them.
 * @param {Position} position
 * @param {Move[]} moves
 */
export function withAutomatic(position, moves) {
  const steps = stepsAlong(position, moves);
  const end = steps.at(-1)?.after ?? position;
  return [...steps, ...stepsAlong(end, end.automaticMoves(), true)];
}

/**
 * Return the steps of a record's moves, with the automatic ones marked. Throws a RuleError that
 * gives the number of a move that is unreadable or illegal.
 * @param {Position} opening
 * @param {string[]} moves
 */
export function replay(opening, moves) {
  /** @type {Step[]} */
  const steps = [];
  try {
    for (const text of moves) {
      const before = steps.at(-1)?.after ?? opening;
      const move = parseMove(text);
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
