/** Dealing a game, by number or from its cards. */

/** @import {GameInfo} from "../types.js" */

import { dealNumber, shuffled } from "./deck/shuffle.js";
import { aces } from "./families/aces.js";
import { cross } from "./families/cross.js";

const FAMILIES = { cross, aces };

/**
 * Return the object that holds the rules of the game's family.
 * @param {GameInfo} game
 */
export const familyOf = (game) => FAMILIES[game.family];

/**
 * Return the opening position of a deal. Throws a RuleError if there is no such deal.
 * @param {GameInfo} game
 * @param {{deal?: string, cards?: string[]}} source A deal number in digits, or cards in notation.
 */
export const dealOut = (game, { deal = "", cards }) =>
  familyOf(game).opening(game, cards ?? shuffled(BigInt(dealNumber(deal)), game.decks));
