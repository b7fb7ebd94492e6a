/** The cross's house rules, and how they are written in a game's name: `four-seasons,passes=2`. */

/** @import {GameInfo, HouseRules} from "../types.js" */

/**
 * Each key in the order in which a name has it, with its values as they are written and as they
 * are held. Python's table is `rules/house_rules.py`.
 * @type {Record<keyof HouseRules, Record<string, string | number | boolean>>}
 */
const VALUES = {
  passes: { 1: 1, 2: 2, 3: 3 },
  wrap: { yes: true, no: false },
  spaces: { any: "any", waste: "waste" },
  runs: { no: false, yes: true },
};

const KEYS = /** @type {(keyof HouseRules)[]} */ (Object.keys(VALUES));

/**
 * Return the rules that changes such as `passes=2` ask for. Return undefined if a key or a value is
 * unknown, or if a key has two values.
 * @param {string[]} changes In lower case, with no spaces.
 * @returns {Partial<HouseRules> | undefined}
 */
export function parseChanges(changes) {
  const rules = KEYS.flatMap((key) =>
    Object.entries(VALUES[key])
      .filter(([written]) => changes.includes(`${key}=${written}`))
      .map(([, value]) => [key, value])
      .slice(0, 1),
  );
  const count = new Set(changes.filter(Boolean)).size;
  return rules.length === count ? Object.fromEntries(rules) : undefined;
}

/**
 * Return what follows the standard game's name under these rules, such as `,passes=2,wrap=no`.
 * It is empty if they are the standard game's own.
 * @param {GameInfo} standard
 * @param {HouseRules} rules
 */
export const nameSuffix = (standard, rules) =>
  KEYS.filter((key) => rules[key] !== standard[key])
    .map((key) => {
      const written = Object.keys(VALUES[key]).find((text) => VALUES[key][text] === rules[key]);
      return `,${key}=${written}`;
    })
    .join("");
