/** The games on offer, and their known deals. It is filled in once, before anything is shown. */

/** @import {Catalogue, GameInfo} from "../types.js" */

const DAY_MS = 86_400_000;

export const catalogue = /** @type {Catalogue} */ ({});

/** @param {string} name */
export const findGame = (name) => catalogue.games.find((game) => game.name === name);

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
  const cycle = winnableDeals(game).slice(0, catalogue.daily_cycle);
  return String(cycle[placeInCycle(day, cycle.length)]);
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

/** By game, each daily deal's place in the cycle. @type {Map<string, Map<string, number>>} */
const cycles = new Map();

/**
 * The last day up to this one whose daily deal it was, since the dailies began.
 * @param {string} name
 * @param {string} deal
 * @param {string} day
 */
export function dayOfDeal(name, deal, day) {
  if (!cycles.has(name) && Object.hasOwn(catalogue.deals, name)) {
    const cycle = winnableDeals({ name }).slice(0, catalogue.daily_cycle);
    cycles.set(name, new Map(cycle.map((number, place) => [String(number), place])));
  }
  const [cycle, first] = [cycles.get(name), Date.parse(catalogue.first_day)];
  const since = (Date.parse(day) - first) / DAY_MS - (cycle?.get(deal) ?? NaN);
  if (!cycle || !(since >= 0)) return undefined;
  return new Date(Date.parse(day) - (since % cycle.size) * DAY_MS).toISOString().slice(0, 10);
}

/** @param {{name: string}} game */
function winnableDeals({ name }) {
  let number = 0;
  return catalogue.deals[name].gaps.map((gap) => {
    number += gap;
    return number;
  });
}
