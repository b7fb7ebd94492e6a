/** Cards, counts and times as a player reads and says them. */

/** @type {Record<string, string>} */
const RANKS = { A: "ace", T: "10", J: "jack", Q: "queen", K: "king" };
/** @type {Record<string, string>} */
const SUITS = { C: "clubs", S: "spades", H: "hearts", D: "diamonds" };

/** @param {string} rank */
export const rankName = (rank) => RANKS[rank] ?? rank;

/** The rank as it is printed on a card. @param {string} rank */
export const rankIndex = (rank) => (rank === "T" ? "10" : rank);

/** @param {string} card */
export const cardName = ([rank, suit]) => `${rankName(rank)} of ${SUITS[suit]}`;

/** A card, or a rank in any suit. @param {string} wanted */
export const wantedName = (wanted) =>
  wanted.length > 1 ? `the ${cardName(wanted)}` : `any ${rankName(wanted)}`;

/** @param {number} count @param {string} noun */
export const counted = (count, noun) =>
  `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;

/** @param {string} text */
export const capitalised = (text) => text.charAt(0).toUpperCase() + text.slice(1);

/** @param {string} text */
export const sentence = (text) => capitalised(text) + (/[.?!]$/.test(text) ? "" : ".");

/** @param {number} share */
export const percent = (share) => `${Math.round(share * 100)}%`;

/** An estimate is never shown as a certainty. @param {number} chance */
export const estimate = (chance) =>
  chance < 0.01 ? "under 1%" : chance > 0.99 ? "over 99%" : percent(chance);

/** @param {{deal?: string, real?: boolean}} record */
export const dealName = ({ deal, real }) =>
  deal ? `Deal ${deal}` : real ? "Real cards" : "Your own deck";

/** The same, within a sentence. @param {{deal?: string}} record */
export const theDeal = (record) => dealName(record).toLowerCase();

/** As a clock shows it: `4:07`, `1:02:30`. @param {number} milliseconds */
export function duration(milliseconds) {
  const seconds = Math.floor(milliseconds / 1000);
  const minutes = Math.floor(seconds / 60);
  const two = (/** @type {number} */ part) => String(part % 60).padStart(2, "0");
  const head = minutes < 60 ? minutes : `${Math.floor(minutes / 60)}:${two(minutes)}`;
  return `${head}:${two(seconds)}`;
}
