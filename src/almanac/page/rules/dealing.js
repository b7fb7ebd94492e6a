/** Dealing a game, by number or from its cards. */

/** @import {GameInfo} from "../types.js" */

import { dealNumber, shuffled } from "./deck/shuffle.js";
import { aces } from "./families/aces.js";
import { cross } from "./families/cross.js";

const FAMILIES = { cross, aces };

/**
 * The opening position. Throws a RuleError if there is no such deal.
 * @param {GameInfo} game
 * @param {{deal?: string, cards?: string[]}} source In digits, or in notation.
 */
export const dealOut = (game, { deal = "", cards }) =>
  FAMILIES[game.family].opening(game, cards ?? shuffled(BigInt(dealNumber(deal)), game.decks));
