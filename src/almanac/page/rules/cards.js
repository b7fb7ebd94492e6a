/**
 * Cards and ranks. A card is its notation, such as `7H`. A rank is a number from 1, the ace, to 13.
 */

export const ACE = 1;
export const KING = 13;
const RANK_LETTERS = "A23456789TJQK";

/** Stands for a card that nobody has seen yet. */
export const UNKNOWN = "??";
/** Stands, last in a list, for as many unknown cards as the deck needs. */
export const THE_REST = "...";

export const DECK = [..."CSHD"].flatMap((suit) => [...RANK_LETTERS].map((rank) => rank + suit));

/**
 * Return the cards of so many decks, one deck after another.
 * @param {number} count
 */
export const decks = (count) => Array.from({ length: count }, () => DECK).flat();

/**
 * Return whether the text is a card, `??` or `...`, written just as records write them.
 * @param {string} text
 */
export const isNotation = (text) => DECK.includes(text) || text === UNKNOWN || text === THE_REST;

/**
 * Return the card's rank, from 1 to 13, or 0 for an unknown card.
 * @param {string} card
 */
export const rankOf = (card) => RANK_LETTERS.indexOf(card[0]) + 1;

/** @param {string} card */
export const suitOf = (card) => card[1];

/**
 * Return the letter that the notation has for a rank, such as `T` for 10.
 * @param {number} rank
 */
export const letterOf = (rank) => RANK_LETTERS[rank - 1];

/**
 * Return the rank so many steps higher, or lower if they are negative. The ace follows the king.
 * @param {number} rank
 */
export const rankAfter = (rank, steps = 1) => ((rank - 1 + steps + KING) % KING) + 1;

/**
 * Return the top card of a pile that is not empty.
 * @param {string[]} pile
 */
export const topOf = (pile) => pile[pile.length - 1];

/**
 * Compare two cards by rank and then by suit, which is the order in which Python sorts them.
 * @param {string} one
 * @param {string} other
 */
export const byRankAndSuit = (one, other) =>
  rankOf(one) - rankOf(other) || one.charCodeAt(1) - other.charCodeAt(1);
