/** What advice and statistics need to know about each family. The first move does without it. */

/** @import {Position} from "../rules/position.js" */
/** @import {Family, GameInfo} from "../types.js" */
/** @import {Arrow} from "./gestures.js" */

import { t } from "../lib/language.js";
import { cardName } from "../lib/words.js";
import { topOf } from "../rules/cards.js";
import { isFoundation } from "../rules/moves.js";

/**
 * @typedef {object} PlayFamily
 * @property {() => string} drawWords Tells the player to draw.
 * @property {(before: Position, move: Arrow) => string} moveWords Tells the player to make a move.
 * @property {() => string} gatheringWords Says how to gather real cards for a redeal.
 * @property {(game: GameInfo, moves: string[]) => number} passAfter Returns the pass in which these
 *   legal moves from the opening leave a game. It only counts cards, and does not replay them.
 */

/** How many cards of a deck are dealt in the aces family. */
const OTHER_THAN_ACES = 48;

/** @type {PlayFamily} */
const cross = {
  drawWords: () => t("Turn a card."),

  moveWords({ cards }, { source, target, count }) {
    const card = cardName(cards[source].slice(-count)[0]);
    if (isFoundation(target)) return t("Send the {card} home.", { card });
    if (!cards[target].length) {
      return count === 1
        ? t("Put the {card} in a space.", { card })
        : t("Move the {card} and its run into a space.", { card });
    }
    const other = cardName(topOf(cards[target]));
    return count === 1
      ? t("Put the {card} on the {other}.", { card, other })
      : t("Move the {card} and its run onto the {other}.", { card, other });
  },

  gatheringWords: () => t("Turn the waste over, and do not shuffle."),

  passAfter({ piles }, moves) {
    let inStockOrWaste = 52 - 1 - piles;
    let stock = inStockOrWaste;
    let pass = 1;
    for (const move of moves) {
      if (move === "d" && !stock) {
        pass++;
        stock = inStockOrWaste;
      }
      if (move === "d") stock--;
      else if (move[0] === "w") inStockOrWaste--;
    }
    return pass;
  },
};

/** @type {PlayFamily} */
const aces = {
  drawWords: () => t("Deal a row."),

  moveWords: ({ cards }, { source }) =>
    t("Send home the {card} in pile {pile}.", {
      card: cardName(topOf(cards[source])),
      pile: source,
    }),

  gatheringWords: () =>
    t(
      "Gather face up, each pile onto the one to its right, pile 1 on top. Turn the pack over, and do not shuffle.",
    ),

  passAfter({ decks, piles }, moves) {
    let notHome = OTHER_THAN_ACES * decks;
    let stock = notHome - piles;
    let pass = 1;
    for (const move of moves) {
      if (move === "d" && stock <= 0) {
        pass++;
        stock = notHome;
      }
      if (move === "d") stock -= piles;
      else if (!isFoundation(move)) notHome--;
    }
    return pass;
  },
};

/** @type {Record<Family, PlayFamily>} */
export const FAMILIES = { cross, aces };
