/** What a person at the table knows. */

/** @import {Position} from "./position.js" */

import { byRankAndSuit, decks } from "./cards.js";
import { without } from "./deck/census.js";

/**
 * Return the position with the unseen cards of its stock sorted, so that it tells which they are
 * but not their order. They are worked out from the cards on view, so they need not have been
 * entered.
 * @param {Position} position
 */
export function observed(position) {
  if (!position.unseen) return position;
  const unseen = without(decks(position.game.decks), Object.values(position.cards).flat());
  return position.with({}, { stock: unseen.sort(byRankAndSuit) });
}
