/** Play all: sending home every card that fits. */

/** @import {Move} from "../moves.js" */
/** @import {Position} from "../position.js" */

import { rankOf, topOf } from "../cards.js";
import { goesHome } from "../moves.js";

/**
 * Return moves home until none is left, the lowest card first and from the longest pile. In a
 * family that has no Play all, return none.
 * @param {Position} position
 * @returns {Move[]}
 */
export function allThatFit(position) {
  if (!position.family.hasPlayAll) return [];
  const [move] = position
    .legalMoves()
    .filter(goesHome)
    .sort((a, b) => {
      const one = position.cards[a.source];
      const other = position.cards[b.source];
      return rankOf(topOf(one)) - rankOf(topOf(other)) || other.length - one.length;
    });
  return move ? [move, ...allThatFit(position.after(move))] : [];
}
