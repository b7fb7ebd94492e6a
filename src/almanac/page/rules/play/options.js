/** All that a hand can ask for, in the order in which a tap prefers it, and why it is refused. */

/** @import {Grip} from "../../types.js" */
/** @import {Move} from "../moves.js" */
/** @import {Position} from "../position.js" */

import { t } from "../../lib/language.js";
import { goesHome, isDraw, isPile, moveOf, STOCK, WASTE } from "../moves.js";
import { canLift, lack, manoeuvre, wishesFor } from "./manoeuvres.js";

/**
 * So many cards to a place. `tap` is whether a tap may choose it. `moves` gives the single moves
 * that take them there: for a run or a dig that is a search, which may find none.
 * @typedef {Move & {tap: boolean, moves: () => Move[] | null}} Option
 */

/** A card can be dropped on these, though the notation has no way to say so. */
const deadEnds = () =>
  new Map([
    [STOCK, t("a card never goes back to the stock")],
    [WASTE, t("only the stock feeds the waste")],
  ]);

/** Each legal move. Of several that a tap fits, the first is the best. @param {Position} position */
export function singleOptions(position) {
  /** @param {Move} move @param {boolean} tap @returns {Option} */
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
  const unlisted = particularMoves(position).filter(
    ({ source, target }) =>
      !listed.some((each) => each.source === source && each.target === target),
  );
  return [...listed, ...unlisted.map((move) => optionOf(move, goesHome(move)))];
}

/**
 * The runs and the dig to try for the cards in hand, or for fewer of them, the best first.
 * @param {Position} position
 * @param {Grip} grip
 * @returns {Option[]}
 */
export function manoeuvreOptions(position, grip) {
  if (!canLift(position, grip)) return [];
  return wishesFor(position, grip)
    .sort((a, b) => preference(position, a) - preference(position, b))
    .map((wish) => {
      const [lowest] = position.cards[wish.source].slice(-wish.count);
      const target = (goesHome(wish) && position.foundationFor(lowest)) || wish.target;
      const tap = wish.count === grip.count && !isIdle(position, wish);
      return { ...wish, target, tap, moves: () => manoeuvre(position, wish) };
    });
}

/** Why cards cannot go there, even by single moves; or null. @param {Position} position @param {Move} attempt */
export const whyNot = (position, attempt) =>
  deadEnds().get(attempt.target) ??
  (canLift(position, attempt) ? lack(position, attempt) : position.refusal(attempt));

/** Home comes before a pile, and a pile before a space. @param {Position} position @param {Move} move */
function preference({ cards }, move) {
  if (isDraw(move) || goesHome(move)) return 0;
  return cards[move.target].length ? 1 : 2;
}

/** Whether it only shifts a whole pile into a space. @param {Position} position @param {Move} move */
const isIdle = ({ cards }, { source, target, count }) =>
  isPile(source) && isPile(target) && cards[source].length === count && !cards[target].length;

/** The moves to one particular foundation, which the rules allow but do not list. @param {Position} position */
function particularMoves(position) {
  if (position.family.findsOwnFoundation) return [];
  const { piles } = position.table;
  return [...position.piles, ...position.foundations].flatMap((source) =>
    position.foundations
      .filter((target) => piles[target].wants === piles[source].cards.at(-1)?.[0])
      .map((target) => moveOf(source, target))
      .filter((move) => !position.refusal(move)),
  );
}
