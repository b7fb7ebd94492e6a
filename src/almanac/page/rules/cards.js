/** A card is its notation, such as `7H`. A rank is a number from 1, the ace, to 13. */

export const [ACE, KING] = [1, 13];
const RANK_LETTERS = "A23456789TJQK";

/** A card that nobody has seen yet; and, last in a list, as many of those as the deck needs. */
export const [UNKNOWN, THE_REST] = ["??", "..."];

export const DECK = [..."CSHD"].flatMap((suit) => [...RANK_LETTERS].map((rank) => rank + suit));

/** @param {number} count */
export const decks = (count) => Array.from({ length: count }, () => DECK).flat();

/** @param {string} text */
export const isNotation = (text) => DECK.includes(text) || text === UNKNOWN || text === THE_REST;

/** 0 for an unknown card. @param {string} card */
export const rankOf = (card) => RANK_LETTERS.indexOf(card[0]) + 1;

/** @param {string} card */
export const suitOf = (card) => card[1];

/** @param {number} rank */
export const letterOf = (rank) => RANK_LETTERS[rank - 1];

/** So many steps higher (lower, if negative), with the ace after the king. @param {number} rank */
export const rankAfter = (rank, steps = 1) => ((rank - 1 + steps + KING) % KING) + 1;

/** The top card of a pile that has one. @param {string[]} pile */
export const topOf = (pile) => pile[pile.length - 1];

/** The order in which Python sorts cards. @param {string} one @param {string} other */
export const byRankAndSuit = (one, other) =>
  rankOf(one) - rankOf(other) || one.charCodeAt(1) - other.charCodeAt(1);
