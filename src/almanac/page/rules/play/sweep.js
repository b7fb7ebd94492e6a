/** Playing every card that fits, in the games where cards only ever go home. */

/** @import {Move} from "../moves.js" */
/** @import {Position} from "../position.js" */

import { rankOf, topOf } from "../cards.js";
import { goesHome } from "../moves.js";

/**
 * Every move home until none is left: the lowest card first, and from the longest pile.
 * @param {Position} position
 * @returns {Move[]}
 */
export function allThatFit(position) {
  if (!position.family.hasPlayAll) return [];
  const [move] = position
    .legalMoves()
    .filter(goesHome)
    .sort((a, b) => {
      const [one, other] = [position.cards[a.source], position.cards[b.source]];
      return rankOf(topOf(one)) - rankOf(topOf(other)) || other.length - one.length;
    });
  return move ? [move, ...allThatFit(position.after(move))] : [];
}
