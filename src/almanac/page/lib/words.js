/** Cards, counts and times as a player reads them, in the player's language. */

import { capitalised, locale, t, tc, term, tn } from "./language.js";

/**
 * Return a rank's name as a Term, such as "queen" for `Q`.
 * @param {string} rank
 */
export function rankName(rank) {
  if (rank === "A") return term("ace|a=an ace");
  if (rank === "8") return term("8|a=an 8");
  if (rank === "J") return term("jack|a=a jack");
  if (rank === "Q") return term("queen|a=a queen");
  if (rank === "K") return term("king|a=a king");
  return term("{number}|a=a {number}", { number: rankIndex(rank) });
}

/**
 * Return a rank as it is printed in the corner of a card, such as "10" for `T`.
 * @param {string} rank
 */
export function rankIndex(rank) {
  if (rank === "A") return tc("corner letter", "A");
  if (rank === "J") return tc("corner letter", "J");
  if (rank === "Q") return tc("corner letter", "Q");
  if (rank === "K") return tc("corner letter", "K");
  return rank === "T" ? "10" : rank;
}

/**
 * Return a card's name as a Term, such as "7 of hearts" for `7H`.
 * @param {string} card
 */
export function cardName([rank, letter]) {
  const suit = { C: t("clubs"), S: t("spades"), H: t("hearts"), D: t("diamonds") }[letter];
  if (rank === "A") return term("ace of {suit}", { suit });
  if (rank === "J") return term("jack of {suit}", { suit });
  if (rank === "Q") return term("queen of {suit}", { suit });
  if (rank === "K") return term("king of {suit}", { suit });
  return term("{number} of {suit}", { number: rankIndex(rank), suit });
}

/**
 * Return an error's message as a sentence, with a capital and, if it has no other ending, a full
 * stop.
 * @param {string} text
 */
export const sentence = (text) => capitalised(text) + (/[.?!]$/.test(text) ? "" : ".");

/**
 * Join sentences with spaces, leaving out any that is empty, false or null.
 * @param {(string | false | null | undefined)[]} sentences
 */
export const paragraph = (...sentences) => sentences.filter(Boolean).join(" ");

/**
 * Return a share from 0 to 1 as a whole percentage, such as "42%".
 * @param {number} share
 */
export const percent = (share) => share.toLocaleString(locale(), { style: "percent" });

/**
 * Return an estimated chance as a percentage. The extremes are "under 1%" and "over 99%", so that
 * an estimate never reads as a certainty.
 * @param {number} chance
 */
export function estimate(chance) {
  if (chance < 0.01) return t("under 1%");
  return chance > 0.99 ? t("over 99%") : percent(chance);
}

/**
 * Return a number of moves in words, such as "3 moves".
 * @param {number} count
 */
export const moveCount = (count) => tn("{count} move", "{count} moves", count);

/**
 * Return what a deal is called: "Deal 617", "Real cards" or "Your own deck".
 * @param {{deal?: string, real?: boolean}} record
 */
export function dealName({ deal, real }) {
  if (deal) return t("Deal {number}", { number: deal });
  return real ? t("Real cards") : t("Your own deck");
}

/**
 * Return a length of time as a clock shows it: `4:07`, or `1:02:30`.
 * @param {number} milliseconds
 */
export function duration(milliseconds) {
  const seconds = Math.floor(milliseconds / 1000);
  const minutes = Math.floor(seconds / 60);
  const sixtieths = (/** @type {number} */ part) => String(part % 60).padStart(2, "0");
  const head = minutes < 60 ? minutes : `${Math.floor(minutes / 60)}:${sixtieths(minutes)}`;
  return `${head}:${sixtieths(seconds)}`;
}
