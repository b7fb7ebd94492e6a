/** Finding the game that a link or a record names, or else saying what is wrong with the name. */

/** @import {GameInfo} from "../types.js" */

import { t } from "../lib/language.js";
import { findGame } from "../rules/catalogue.js";
import { familyOf } from "../rules/dealing.js";
import { RuleError } from "../rules/errors.js";

/** So much of a name is quoted in an error. */
const MOST_QUOTED = 40;

/**
 * Return the game that a link or a record names. Throw a RuleError that says why if the page does
 * not play it: an unknown game, a family whose house rules it lacks, or a bad or repeated rule.
 * @param {string} name
 * @returns {GameInfo}
 */
export function requireGame(name) {
  const game = findGame(name);
  if (game) return game;
  const [first, ...rules] = name.split(",").map((part) => part.trim());
  const standard = findGame(first);
  if (standard) throw new RuleError(faultIn(rules, standard));
  throw new RuleError(t("there is no game called “{name}”", { name: first.slice(0, MOST_QUOTED) }));
}

/**
 * Return why `findGame` refused these rules: the page offers none for this game, one is unknown, or
 * one is given twice.
 * @param {string[]} rules Each as it was written, such as `passes=2`.
 * @param {GameInfo} standard
 */
function faultIn(rules, standard) {
  const game = standard.title;
  if (!familyOf(standard).offersHouseRules)
    return t("this page does not play {game} with house rules", { game });
  const unknown = rules.find((rule) => !findGame(`${standard.name},${rule}`));
  if (unknown !== undefined) {
    const rule = unknown.slice(0, MOST_QUOTED);
    return t("“{rule}” is not a house rule of {game} that this page plays", { rule, game });
  }
  const keys = rules.map((rule) => rule.split("=")[0].trim().toLowerCase());
  const rule = keys.find((key, index) => keys.indexOf(key) < index);
  return t("the house rule “{rule}” is given twice", { rule });
}
