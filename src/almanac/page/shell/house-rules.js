/** A game's house rules in a player's words. */

/** @import {GameInfo} from "../types.js" */

import { t, tn } from "../lib/language.js";
import { findGame } from "../rules/catalogue.js";

/**
 * Return the house rules of a game of the cross, such as "1 redeal, no king on ace".
 * @param {GameInfo} info
 */
export function listHouseRules({ passes, wrap, spaces, runs, standard }) {
  const runsWords = runs ? t("runs move together") : t("one card at a time");
  const rules = [
    passes > 1 && tn("{count} redeal", "{count} redeals", passes - 1),
    !wrap && t("no king on ace"),
    spaces === "waste" && t("spaces from the waste"),
    runs !== findGame(standard)?.runs && runsWords,
  ];
  return rules.filter(Boolean).join(", ");
}

/**
 * Return the line that names a game's house rules, such as "House rules: 1 redeal".
 * @param {GameInfo} info
 */
export const houseRulesLine = (info) => t("House rules: {rules}", { rules: listHouseRules(info) });
