/**
 * The games on offer, and their known deals. The catalogue is filled in before anything is shown.
 */

/** @import {Catalogue, GameInfo, HouseRules} from "../types.js" */

import { dayAfter } from "../lib/days.js";
import { nameSuffix, parseChanges } from "./house-rules.js";

const DAY_MS = 86_400_000;

export const catalogue = /** @type {Catalogue} */ ({});

/**
 * Return the game of this name, or undefined if the page does not offer it. The name of a game of
 * the cross may be followed by house rules, in any order, letter case and spacing. The name that
 * is returned is the one that Python writes.
 * @param {string | undefined} name
 * @returns {GameInfo | undefined}
 */
export function findGame(name = "") {
  if (!name.includes(",")) return namedGames().find((game) => game.name === name);
  const [first, ...changes] = name.toLowerCase().replace(/\s/g, "").split(",");
  const standard = findGame(first);
  const rules = standard && parseChanges(standard.family, changes);
  if (!rules) return undefined;
  const game = withHouseRules(standard, rules);
  // Python gives these rules the name of another game, which this site leaves out.
  return /^[^,]*,runs=\w+$/.test(game.name) ? undefined : game;
}

/**
 * Return whether the game's name has changes after it, as `four-seasons,passes=2` has.
 * @param {GameInfo} game
 */
export const hasHouseRules = (game) => game.name.includes(",");

/**
 * Return the game of the cross that has these rules, and otherwise those of `game`. If they are a
 * named game's rules, it is that game.
 * @param {GameInfo} game
 * @param {Partial<HouseRules>} changes
 * @returns {GameInfo}
 */
export function withHouseRules(game, changes) {
  const changed = { ...game, ...changes };
  const named = namedGames().find(
    (each) => each.family === game.family && !nameSuffix(each, changed),
  );
  if (named) return named;
  const standard = /** @type {GameInfo} */ (findGame(game.name.split(",")[0]));
  const suffix = nameSuffix(standard, changed);
  const twin = changed.runs === standard.runs ? standard.twin : null;
  return {
    ...changed,
    name: standard.name + suffix,
    par: null,
    aliases: [],
    grades: [],
    twin: twin && { ...twin, game: twin.game + suffix },
  };
}

/** Return the catalogue's games, each marked as its own standard game. */
const namedGames = () =>
  catalogue.games.map((game) => Object.assign(game, { standard: game.name }));

/**
 * Return whether the known deals of the game of this name have been loaded.
 * @param {string} name
 */
export const hasDealsOf = (name) => Object.hasOwn(catalogue.deals, name);

/** Return whether the known deals of every game have been loaded. */
export const hasAllDeals = () => catalogue.games.every(({ name }) => hasDealsOf(name));

/**
 * Return a random deal number of this kind, in digits.
 * @param {GameInfo} game
 * @param {string} kind `any`, `winnable`, or one of the game's grades.
 */
export function chooseDeal(game, kind, random = Math.random) {
  const below = (/** @type {number} */ bound) => Math.floor(random() * bound);
  if (kind === "any") return String(1 + below(catalogue.last_casual_deal));
  const { letters } = catalogue.deals[game.name];
  const deals = winnableDeals(game).filter((_, n) => kind === "winnable" || letters[n] === kind[0]);
  return String(deals[below(deals.length)]);
}

/**
 * Return the number of the game's daily deal for a day, in digits.
 * @param {GameInfo} game
 * @param {string} day Such as `2027-03-21`.
 */
export function dailyDeal(game, day) {
  const deals = winnableDeals(game);
  return String(deals[placeInCycle(day, Math.min(deals.length, catalogue.daily_cycle))]);
}

/**
 * Return the game whose daily deal is the deal of the day. A site with few games may have none.
 * @param {string} day
 */
export const gameOfDay = (day) =>
  catalogue.games.find((_, place) => String(place) === catalogue.todays[placeInCycle(day)]);

/**
 * Return whether only the solver, which sees every card, has won the game's daily deal for a day.
 * @param {GameInfo} game
 * @param {string} day
 */
export const needsPeeking = (game, day) =>
  catalogue.deals[game.name].letters[placeInCycle(day)] === "h" && gameOfDay(day) !== game;

/**
 * Return a day's index in a repeating cycle of so many days, which starts on the first day of the
 * dailies.
 * @param {string} day
 */
function placeInCycle(day, length = catalogue.daily_cycle) {
  const days = (Date.parse(day) - Date.parse(catalogue.first_day)) / DAY_MS;
  return ((days % length) + length) % length;
}

/**
 * Return the day, or one just before it, whose daily deal this is, or else undefined. A link that
 * was shared late, or from another time zone, is thus still the daily. Any older daily is an
 * ordinary deal.
 * @param {string} name The game's name.
 * @param {string | undefined} deal
 * @param {string} day
 * @param {number} daysBack How many days before it count as well.
 */
export function recentDayOf(name, deal, day, daysBack = 1) {
  const game = hasDealsOf(name) ? findGame(name) : undefined;
  const days = Array.from({ length: daysBack + 1 }, (_, back) => dayAfter(day, -back));
  return game && days.find((each) => dailyDeal(game, each) === deal);
}

/**
 * By game, the numbers of its known deals.
 * @type {Map<string, number[]>}
 */
const knownDeals = new Map();

/**
 * Return the numbers of the game's deals that are known to be winnable, in rising order.
 * @param {GameInfo} game
 */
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
