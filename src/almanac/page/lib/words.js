/** Cards, counts and times as a player reads and says them. */

import { capitalised, locale, t, tc, term, tn } from "./language.js";

/** @param {string} rank */
export function rankName(rank) {
  if (rank === "A") return term("ace|a=an ace");
  if (rank === "8") return term("8|a=an 8");
  if (rank === "J") return term("jack|a=a jack");
  if (rank === "Q") return term("queen|a=a queen");
  if (rank === "K") return term("king|a=a king");
  return term("{number}|a=a {number}", { number: rankIndex(rank) });
}

/** The rank as it is printed on a card. @param {string} rank */
export function rankIndex(rank) {
  if (rank === "A") return tc("corner letter", "A");
  if (rank === "J") return tc("corner letter", "J");
  if (rank === "Q") return tc("corner letter", "Q");
  if (rank === "K") return tc("corner letter", "K");
  return rank === "T" ? "10" : rank;
}

/** @param {string} card */
export function cardName([rank, letter]) {
  const suit = { C: t("clubs"), S: t("spades"), H: t("hearts"), D: t("diamonds") }[letter];
  if (rank === "A") return term("ace of {suit}", { suit });
  if (rank === "J") return term("jack of {suit}", { suit });
  if (rank === "Q") return term("queen of {suit}", { suit });
  if (rank === "K") return term("king of {suit}", { suit });
  return term("{number} of {suit}", { number: rankIndex(rank), suit });
}

/** A refusal or an error, as it is shown by itself. @param {string} text */
export const sentence = (text) => capitalised(text) + (/[.?!]$/.test(text) ? "" : ".");

/** Whole sentences, one after another. @param {(string | false | null | undefined)[]} sentences */
export const paragraph = (...sentences) => sentences.filter(Boolean).join(" ");

/** @param {number} share */
export const percent = (share) => share.toLocaleString(locale(), { style: "percent" });

/** An estimate is never shown as a certainty. @param {number} chance */
export const estimate = (chance) =>
  chance < 0.01 ? t("under 1%") : chance > 0.99 ? t("over 99%") : percent(chance);

/** @param {number} count */
export const moveCount = (count) => tn("{count} move", "{count} moves", count);

/** @param {{deal?: string, real?: boolean}} record */
export const dealName = ({ deal, real }) =>
  deal ? t("Deal {number}", { number: deal }) : real ? t("Real cards") : t("Your own deck");

/** As a clock shows it: `4:07`, `1:02:30`. @param {number} milliseconds */
export function duration(milliseconds) {
  const seconds = Math.floor(milliseconds / 1000);
  const minutes = Math.floor(seconds / 60);
  const two = (/** @type {number} */ part) => String(part % 60).padStart(2, "0");
  const head = minutes < 60 ? minutes : `${Math.floor(minutes / 60)}:${two(minutes)}`;
  return `${head}:${two(seconds)}`;
}
