/** The games on offer, and their known deals. It is filled in once, before anything is shown. */

/** @import {Catalogue, GameInfo} from "../types.js" */

import { dayAfter } from "../lib/days.js";

const DAY_MS = 86_400_000;

export const catalogue = /** @type {Catalogue} */ ({});

/** @param {string} name */
export const findGame = (name) => catalogue.games.find((game) => game.name === name);

/** Whether a game's known deals have been loaded. @param {string} name */
export const hasDealsOf = (name) => Object.hasOwn(catalogue.deals, name);

export const hasAllDeals = () => catalogue.games.every(({ name }) => hasDealsOf(name));

/** @param {GameInfo} game @param {string} kind `any`, `winnable`, or one of the game's grades. */
export function chooseDeal(game, kind, random = Math.random) {
  const below = (/** @type {number} */ bound) => Math.floor(random() * bound);
  if (kind === "any") return String(1 + below(catalogue.last_casual_deal));
  const { letters } = catalogue.deals[game.name];
  const deals = winnableDeals(game).filter((_, n) => kind === "winnable" || letters[n] === kind[0]);
  return String(deals[below(deals.length)]);
}

/** @param {GameInfo} game @param {string} day Such as `2027-03-21`. */
export function dailyDeal(game, day) {
  const deals = winnableDeals(game);
  return String(deals[placeInCycle(day, Math.min(deals.length, catalogue.daily_cycle))]);
}

/** The game whose daily deal is the deal of the day. A site with few games may have none. @param {string} day */
export const gameOfDay = (day) =>
  catalogue.games.find((_, place) => String(place) === catalogue.todays[placeInCycle(day)]);

/** Whether only the solver, which sees every card, has won that daily deal. @param {GameInfo} game @param {string} day */
export const needsPeeking = (game, day) =>
  catalogue.deals[game.name].letters[placeInCycle(day)] === "h" && gameOfDay(day) !== game;

/** @param {string} day */
function placeInCycle(day, length = catalogue.daily_cycle) {
  const days = (Date.parse(day) - Date.parse(catalogue.first_day)) / DAY_MS;
  return ((days % length) + length) % length;
}

/**
 * Returns the day, or else one just before it, if this was its daily deal. A link that was shared late,
 * or from another time zone, is then still the daily. Any older daily is an ordinary deal.
 * @param {string} name A game's.
 * @param {string | undefined} deal
 * @param {string} day
 * @param {number} daysBack How many days before it count as well.
 */
export function recentDayOf(name, deal, day, daysBack = 1) {
  const game = hasDealsOf(name) ? findGame(name) : undefined;
  const days = Array.from({ length: daysBack + 1 }, (_, back) => dayAfter(day, -back));
  return game && days.find((each) => dailyDeal(game, each) === deal);
}

/** By game, the numbers of its known deals. @type {Map<string, number[]>} */
const knownDeals = new Map();

/** @param {GameInfo} game */
function winnableDeals({ name }) {
  let number = 0;
  const deals =
    knownDeals.get(name) ??
    catalogue.deals[name].gaps.map((gap) => {
      number += gap;
      return number;
    });
  knownDeals.set(name, deals);
  return deals;
}
