/** Every attempt that this tab has learned of, from wherever. It forgets nothing. */

/** @import {Attempt} from "./formats.js" */

import { LAST_ORDER, LAST_TIME } from "./checks.js";
import { dealKey } from "./formats.js";
import { merged } from "./merging.js";

/** @type {Map<string, Attempt>} */
const byId = new Map();
/** By game, by deal, and by id. @type {Map<string, Map<string, Map<string, Attempt>>>} */
const byDeal = new Map();
let highestOrder = 0;

/** @param {Attempt} copy */
export function learn(copy) {
  const before = byId.get(copy.id);
  const attempt = before ? merged(before, copy) : copy;
  const deals = byDeal.get(attempt.game) ?? new Map();
  const deal = deals.get(dealKey(attempt)) ?? new Map();
  byDeal.set(attempt.game, deals.set(dealKey(attempt), deal.set(attempt.id, attempt)));
  byId.set(attempt.id, attempt);
  const orders = [...copy.lines, ...copy.wins].map(({ order }) => order);
  highestOrder = Math.max(highestOrder, copy.order, copy.lostOrder ?? 0, ...orders);
}

/**
 * Returns the time and the order of an event that happens now. The order follows the clock, so that
 * devices can be compared, but it is above every known one, however the clock has been set.
 */
export function stamp() {
  const playedAt = Math.min(Math.max(Date.now(), 0), LAST_TIME);
  const order = Math.min(Math.max(playedAt, highestOrder + 1), LAST_ORDER);
  return { playedAt, order };
}

/** @param {string} id */
export const findAttempt = (id) => byId.get(id);

export const allAttempts = () => [...byId.values()];

/** @param {Parameters<typeof dealKey>[0]} deal */
export const attemptsAt = (deal) => [
  ...(byDeal.get(deal.game)?.get(dealKey(deal))?.values() ?? []),
];

/** The attempts at each deal that has any. @param {string} game */
export const dealsOf = (game) =>
  Array.from(byDeal.get(game)?.values() ?? [], (deal) => [...deal.values()]);
