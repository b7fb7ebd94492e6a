/** From a deal number to its cards. The numbers are those of PySolFC. */

import { locale, t } from "../../lib/language.js";
import { decks, KING, letterOf } from "../cards.js";
import { RuleError } from "../errors.js";
import { twister } from "./twister.js";

const FIRST_TWISTER_DEAL = 32_000n;
const LAST_DEAL = 10n ** 20n - 1n;

/**
 * Return a deal number without zeros in front. Throws a RuleError if it is out of range.
 * @param {string} digits
 */
export function dealNumber(digits) {
  const number = BigInt(digits.replace(/^0+/, "").slice(0, 21));
  if (number >= 1n && number <= LAST_DEAL) return String(number);
  const last = LAST_DEAL.toLocaleString(locale());
  throw new RuleError(t("there is no such deal: numbers run from 1 to {last}", { last }));
}

/**
 * Return the cards of a numbered deal, in dealing order.
 * @param {bigint} number
 * @param {number} deckCount
 */
export function shuffled(number, deckCount) {
  const isLow = number < FIRST_TWISTER_DEAL;
  const cards = isLow && deckCount === 1 ? deckByRank() : decks(deckCount);
  const below = isLow ? congruentialRandom(Number(number)) : twisterRandom(number);
  for (let i = cards.length - 1; i > 0; i--) {
    const j = below(i + 1);
    [cards[i], cards[j]] = [cards[j], cards[i]];
  }
  return cards.reverse();
}

/** Return one deck in order of rank, as PySolFC lays it out for the low deal numbers. */
const deckByRank = () =>
  Array.from({ length: 4 * KING }, (_, n) => letterOf((n >> 2) + 1) + "CDHS"[n % 4]);

/**
 * Return a function that gives random whole numbers below a bound, from a linear congruential
 * generator with this seed.
 * @param {number} state
 * @returns {(bound: number) => number}
 */
const congruentialRandom = (state) => (bound) => {
  state = (state * 214_013 + 2_531_011) % 2 ** 31;
  return (state >> 16) % bound;
};

/**
 * Return a function that gives random whole numbers below a bound, from a Mersenne twister with
 * this seed.
 * @param {bigint} seed
 * @returns {(bound: number) => number}
 */
function twisterRandom(seed) {
  const random = twister(seed);
  return (bound) => Math.floor(random() * bound);
}
