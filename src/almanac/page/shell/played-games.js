/** Finding the house rules under which a game has been played. Only the later parts use it. */

/** @import {Played} from "../store/outcomes.js" */
/** @import {GameInfo} from "../types.js" */

import { t } from "../lib/language.js";
import { nameOf } from "../play/accounts.js";
import { findGame, hasHouseRules } from "../rules/catalogue.js";
import { allAttempts } from "../store/known.js";
import { isBegun, latestFirst, rowsOf } from "../store/outcomes.js";
import { listHouseRules } from "./house-rules.js";

/**
 * Return the games with house rules that have been played and share this game's standard game,
 * sorted by name.
 * @param {GameInfo} info
 */
export function houseRuleGamesPlayed({ standard }) {
  const attempts = allAttempts().filter(({ game }) => game.startsWith(`${standard},`));
  const names = new Set(attempts.filter(isBegun).map(({ game }) => game));
  return [...names].sort().flatMap((name) => findGame(name) ?? []);
}

/**
 * Return the game with house rules that was played last of those that change this standard game, or
 * undefined if there is none.
 * @param {GameInfo} info
 */
export function latestHouseRules({ standard }) {
  const [latest] = allAttempts()
    .filter(({ game }) => game.startsWith(`${standard},`) && findGame(game))
    .flatMap((attempt) => rowsOf(attempt, attempt.lines))
    .sort(latestFirst);
  return latest && findGame(latest.attempt.game);
}

/**
 * Return a played game's name for a list, with its house rules: "Deal 617 (1 redeal)". A standard
 * game is marked as such only in a list that is seen from a game with house rules.
 * @param {Played} played
 * @param {GameInfo} seenFrom
 */
export function nameWithRules(played, seenFrom) {
  const info = findGame(played.attempt.game) ?? seenFrom;
  if (hasHouseRules(info)) return `${nameOf(played)} (${listHouseRules(info)})`;
  return hasHouseRules(seenFrom) ? `${nameOf(played)} (${t("standard rules")})` : nameOf(played);
}
