/** The moves that a player can ask for, in the order that a tap prefers, and their refusals. */

/** @import {Grip} from "../../types.js" */
/** @import {Move} from "../moves.js" */
/** @import {Position} from "../position.js" */

import { t } from "../../lib/language.js";
import { goesHome, isDraw, isPile, moveOf, STOCK, WASTE } from "../moves.js";
import { canLift, manoeuvresToTry, singleMovesFor, whyNoManoeuvre } from "./manoeuvres.js";

/**
 * A move that the player may ask for. `tap` is whether a tap may choose it. `moves` returns the
 * single moves that carry it out. For a run or a dig it searches, and returns null if it fails.
 * @typedef {Move & {tap: boolean, moves: () => Move[] | null}} Option
 */

/**
 * Return the refusal for a card dropped on the stock or the waste, by place. The notation has no
 * way to write such a move.
 */
const placesThatTakeNothing = () =>
  new Map([
    [STOCK, t("a card never goes back to the stock")],
    [WASTE, t("only the stock feeds the waste")],
  ]);

/**
 * Return an option for each legal move. Of several that a tap fits, the first is the best.
 * @param {Position} position
 */
export function singleOptions(position) {
  /**
   * @param {Move} move
   * @param {boolean} tap
   * @returns {Option}
   */
  const optionOf = (move, tap) => ({
    ...move,
    target: position.landing(move),
    moves: () => [move],
    tap,
  });
  const listed = position
    .legalMoves()
    .filter((move) => !(isDraw(move) && position.isNextUnknown))
    .sort((a, b) => preference(position, a) - preference(position, b))
    .map((move) => optionOf(move, !isIdle(position, move)));
  const unlisted = movesToNamedFoundations(position).filter(
    ({ source, target }) =>
      !listed.some((each) => each.source === source && each.target === target),
  );
  return [...listed, ...unlisted.map((move) => optionOf(move, goesHome(move)))];
}

/**
 * Return the runs and the dig to try for the cards in hand, or for fewer of them, the best first.
 * @param {Position} position
 * @param {Grip} grip
 * @returns {Option[]}
 */
export function manoeuvreOptions(position, grip) {
  if (!canLift(position, grip)) return [];
  return manoeuvresToTry(position, grip)
    .sort((a, b) => preference(position, a) - preference(position, b))
    .map((wanted) => {
      const [lowest] = position.cards[wanted.source].slice(-wanted.count);
      const target = (goesHome(wanted) && position.foundationFor(lowest)) || wanted.target;
      const tap = wanted.count === grip.count && !isIdle(position, wanted);
      return { ...wanted, target, tap, moves: () => singleMovesFor(position, wanted) };
    });
}

/**
 * Return why the cards cannot go to the target, even by single moves, or null if they can.
 * @param {Position} position
 * @param {Move} attempt
 */
export const whyNot = (position, attempt) =>
  placesThatTakeNothing().get(attempt.target) ??
  (canLift(position, attempt) ? whyNoManoeuvre(position, attempt) : position.refusal(attempt));

/**
 * Return a move's rank for a tap, the lowest first: home or a draw, then a pile, then a space.
 * @param {Position} position
 * @param {Move} move
 */
function preference({ cards }, move) {
  if (isDraw(move) || goesHome(move)) return 0;
  return cards[move.target].length ? 1 : 2;
}

/**
 * Return whether the move only shifts a whole pile into a space.
 * @param {Position} position
 * @param {Move} move
 */
const isIdle = ({ cards }, { source, target, count }) =>
  isPile(source) && isPile(target) && cards[source].length === count && !cards[target].length;

/**
 * Return the moves to one particular foundation, which the rules allow but do not list.
 * @param {Position} position
 */
function movesToNamedFoundations(position) {
  if (position.family.findsOwnFoundation) return [];
  const { piles } = position.table;
  return [...position.piles, ...position.foundations].flatMap((source) =>
    position.foundations
      .filter((target) => piles[target].wants === piles[source].cards.at(-1)?.[0])
      .map((target) => moveOf(source, target))
      .filter((move) => !position.refusal(move)),
  );
}
