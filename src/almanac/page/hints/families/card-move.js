/** A move with the cards that it concerns. This is the twin of `coach/families/card_moves.py`. */

/** @import {Move} from "../../rules/moves.js" */
/** @import {Position} from "../../rules/position.js" */

import { t } from "../../lib/language.js";
import { cardName } from "../../lib/words.js";

/** A legal move other than a draw, with the positions before and after it. */
export class CardMove {
  /**
   * @param {Position} before
   * @param {Move} move
   */
  constructor(before, move) {
    const source = before.cards[move.source];
    this.before = before;
    this.move = move;
    this.after = before.after(move);
    /** The card that moves, or the lowest-lying card of a run. */
    this.card = source[source.length - move.count];
    /** The card that the move uncovers, unless it empties its source. */
    this.uncovered = source.at(-move.count - 1);
    /** The card that the move lands on, unless it goes to an empty place. */
    this.support = before.cards[before.landing(move)].at(-1);
    /** Whether the card must be named with its pile, since the game has several decks. */
    this.isAmbiguous = before.game.decks > 1;
  }
}

/**
 * Return a sentence that names the uncovered card, as "a second" if it equals the moved one.
 * @param {string} moved
 * @param {string} uncovered
 */
export function uncoveringReason(moved, uncovered) {
  const card = cardName(uncovered);
  if (uncovered === moved) return t("That uncovers a second {card}.", { card });
  return t("That uncovers the {card}.", { card });
}

/**
 * Count the position's empty piles.
 * @param {Position} position
 */
export const spacesIn = ({ piles, cards }) => piles.filter((id) => !cards[id].length).length;
