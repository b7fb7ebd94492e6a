/**
 * The index, in memory, of every attempt that this tab knows of from any source. No attempt is ever
 * removed from it.
 */

/** @import {Attempt} from "./formats.js" */

import { LAST_ORDER, LAST_TIME } from "./checks.js";
import { dealKey } from "./formats.js";
import { mergeAttempts } from "./merging.js";

/** @type {Map<string, Attempt>} */
const byId = new Map();
/**
 * The same attempts by game, then by deal, and then by id.
 * @type {Map<string, Map<string, Map<string, Attempt>>>}
 */
const byGame = new Map();
let highestOrder = 0;

/**
 * Add a copy of an attempt to the index, merged with any that has its id. Nothing is stored.
 * @param {Attempt} copy
 */
export function addToKnown(copy) {
  const known = byId.get(copy.id);
  const attempt = known ? mergeAttempts(known, copy) : copy;
  const key = dealKey(attempt);
  const deals = byGame.get(attempt.game) ?? new Map();
  const attempts = deals.get(key) ?? new Map();
  attempts.set(attempt.id, attempt);
  deals.set(key, attempts);
  byGame.set(attempt.game, deals);
  byId.set(attempt.id, attempt);
  const orders = [...copy.lines, ...copy.wins].map(({ order }) => order);
  highestOrder = Math.max(highestOrder, copy.order, copy.lostOrder ?? 0, ...orders);
}

/**
 * Return the time and the order of an event that happens now. The order is a logical clock: it
 * follows the real one, so that devices can be compared, but it is above every known order, however
 * the real clock has been set.
 */
export function timestamp() {
  const playedAt = Math.min(Math.max(Date.now(), 0), LAST_TIME);
  const order = Math.min(Math.max(playedAt, highestOrder + 1), LAST_ORDER);
  return { playedAt, order };
}

/**
 * Return the attempt with this id, or undefined if none is known.
 * @param {string} id
 */
export const findAttempt = (id) => byId.get(id);

/** Return every known attempt. Some may be of games that this page cannot play. */
export const allAttempts = () => [...byId.values()];

/**
 * Return the attempts at one deal of one game.
 * @param {Parameters<typeof dealKey>[0]} deal
 */
export function attemptsAt(deal) {
  const attempts = byGame.get(deal.game)?.get(dealKey(deal));
  return [...(attempts?.values() ?? [])];
}

/**
 * Return a game's attempts, as one list for each deal that has any.
 * @param {string} game The exact name: a game with house rules is another game.
 */
export const dealsOf = (game) =>
  Array.from(byGame.get(game)?.values() ?? [], (attempts) => [...attempts.values()]);
