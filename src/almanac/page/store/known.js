/** Every attempt that this tab has learned of, from wherever. It forgets nothing. */

/** @import {Attempt} from "./formats.js" */

import { dealKey } from "./formats.js";
import { merged } from "./merging.js";

/** @type {Map<string, Attempt>} */
const byId = new Map();
/** By game, by deal, and by id. @type {Map<string, Map<string, Map<string, Attempt>>>} */
const byDeal = new Map();

/** @param {Attempt} copy */
export function learn(copy) {
  const before = byId.get(copy.id);
  const attempt = before ? merged(before, copy) : copy;
  const deals = byDeal.get(attempt.game) ?? new Map();
  const deal = deals.get(dealKey(attempt)) ?? new Map();
  byDeal.set(attempt.game, deals.set(dealKey(attempt), deal.set(attempt.id, attempt)));
  byId.set(attempt.id, attempt);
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
