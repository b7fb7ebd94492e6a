/**
 * Plans. A plan is all the moves of a hint, and it gives the next hints for as long as the player
 * follows it.
 */

/** @import {Game} from "../play/game.js" */
/** @import {Hint} from "../types.js" */

import { parseJsonOrNull } from "../store/entries.js";

/**
 * A plan holds no words, so it serves in any language.
 * @typedef {object} Plan
 * @property {Hint} hint
 * @property {boolean | null} fair Whether it is a fair hint's. Null for a line from a review or the
 *   tutor, which serves for either kind of hint.
 * @property {number} start How many of the game's moves stood when it was made.
 * @property {string[]} path Those moves and then the hint's, normalised.
 */

/**
 * Return a move with any particular foundation replaced by "home", so `3-f7` gives `3-h`.
 * A plan treats foundations that want the same rank as interchangeable.
 * @param {string} move
 */
const normalise = (move) => move.replace(/^(\d+)-f\d+$/, "$1-h");

/**
 * Return a plan for this hint from the position on the table. A plan that is sure to win is also
 * saved with the game, since a new search from part of the way along it might find no win.
 * @param {Game} game
 * @param {Hint} hint
 * @param {Plan["fair"]} fair
 * @returns {Plan}
 */
export function startPlan(game, hint, fair) {
  const { moves } = game.record;
  const path = [...moves, ...hint.moves].map(normalise);
  const plan = { hint, fair, start: moves.length, path };
  if (hint.sure) game.sitting.note({}, { plan: JSON.stringify(plan) });
  return plan;
}

/**
 * Return the winning plan that is saved with a game, or null if there is none.
 * @param {Game} game
 * @returns {Plan | null}
 */
export const savedPlan = (game) => parseJsonOrNull(game.sitting.line.plan ?? "");

/**
 * Return whether these moves from the deal are the first of a plan's path.
 * @param {Plan} plan
 * @param {string[]} moves
 */
const isOnPath = ({ path }, moves) => moves.every((move, index) => normalise(move) === path[index]);

/**
 * Return whether a game has reached the plan's start, and has made only the plan's moves since.
 * @param {Plan} plan
 * @param {Game} game
 */
export function isFollowed(plan, game) {
  const { moves } = game.record;
  return plan.start <= moves.length && isOnPath(plan, moves);
}

/**
 * Return the rest of a plan as a new one, if the player has come by other moves to a position that
 * it passes through, as when a run is moved by another way. Otherwise return null.
 * @param {Plan} plan
 * @param {Game} game
 */
export function rejoinPlan(plan, game) {
  const { hint, start, fair } = plan;
  if (game.at <= start || !isOnPath(plan, game.record.moves.slice(0, start))) return null;
  const { cards, stock, pass } = game.position;
  const table = JSON.stringify(cards);
  const steps = game.ahead(hint.moves, start);
  const index = steps.findIndex(
    ({ after }) =>
      after.stock.length === stock.length &&
      after.pass === pass &&
      JSON.stringify(after.cards) === table,
  );
  if (index < 0) return null;
  return startPlan(game, { ...hint, moves: hint.moves.slice(index + 1) }, fair);
}

/**
 * Return the moves of a plan that are still to be made, or none if there is no plan or the game has
 * left it.
 * @param {Plan | null} plan
 * @param {Game} game
 */
export const remainingMoves = (plan, game) =>
  plan && isFollowed(plan, game) ? plan.hint.moves.slice(game.at - plan.start) : [];
