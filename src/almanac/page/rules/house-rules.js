/** The cross's house rules, and how they are written in a game's name: `four-seasons,passes=2`. */

/** @import {Family, GameInfo, HouseRules} from "../types.js" */

/**
 * The values that a rule may have, keyed by how a game's name writes each.
 * @typedef {Record<string, string | number | boolean>} Values
 */

/**
 * Each family's keys, in the order in which a name gives them. Python's table is in
 * `rules/house_rules.py`, and has keys for the aces family too, which the page does not play.
 * @type {Record<Family, [keyof HouseRules, Values][]>}
 */
const HOUSE_RULES = {
  cross: [
    ["passes", { 1: 1, 2: 2, 3: 3 }],
    ["wrap", { yes: true, no: false }],
    ["spaces", { any: "any", waste: "waste" }],
    ["runs", { no: false, yes: true }],
  ],
  aces: [],
};

/**
 * Return the rules that changes such as `passes=2` ask for. Return undefined if there is no change,
 * if a key or a value is unknown, or if a key has two values.
 * @param {Family} family
 * @param {string[]} changes In lower case, with no spaces.
 * @returns {Partial<HouseRules> | undefined}
 */
export function parseChanges(family, changes) {
  const rules = HOUSE_RULES[family].flatMap(([key, values]) => {
    const written = Object.keys(values).find((text) => changes.includes(`${key}=${text}`));
    return written ? [[key, values[written]]] : [];
  });
  const count = new Set(changes.filter(Boolean)).size;
  return count && rules.length === count ? Object.fromEntries(rules) : undefined;
}

/**
 * Return what follows the standard game's name under these rules, such as `,passes=2,wrap=no`.
 * It is empty if they are the standard game's own.
 * @param {GameInfo} standard
 * @param {HouseRules} rules
 */
export const nameSuffix = (standard, rules) =>
  HOUSE_RULES[standard.family]
    .filter(([key]) => rules[key] !== standard[key])
    .map(([key, values]) => {
      const written = Object.keys(values).find((text) => values[text] === rules[key]);
      return `,${key}=${written}`;
    })
    .join("");
