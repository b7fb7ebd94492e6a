/** From a deal number to its cards. The numbers are those of PySolFC. */

import { locale, t } from "../../lib/language.js";
import { decks, KING, letterOf } from "../cards.js";
import { RuleError } from "../errors.js";
import { twister } from "./twister.js";

const [FIRST_TWISTER_DEAL, LAST_DEAL] = [32_000n, 10n ** 20n - 1n];

/** Check a deal number, and write it with no zeros in front. @param {string} digits */
export function dealNumber(digits) {
  const number = BigInt(digits.replace(/^0+/, "").slice(0, 21));
  if (number >= 1n && number <= LAST_DEAL) return String(number);
  const last = LAST_DEAL.toLocaleString(locale());
  throw new RuleError(t("there is no such deal: numbers run from 1 to {last}", { last }));
}

/** The cards of a deal, in dealing order. @param {bigint} number @param {number} deckCount */
export function shuffled(number, deckCount) {
  const isLow = number < FIRST_TWISTER_DEAL;
  const cards = isLow && deckCount === 1 ? byRank() : decks(deckCount);
  const below = isLow ? congruential(Number(number)) : twisted(number);
  for (let i = cards.length - 1; i > 0; i--) {
    const j = below(i + 1);
    [cards[i], cards[j]] = [cards[j], cards[i]];
  }
  return cards.reverse();
}

const byRank = () =>
  Array.from({ length: 4 * KING }, (_, n) => letterOf((n >> 2) + 1) + "CDHS"[n % 4]);

/** @param {number} state @returns {(bound: number) => number} */
const congruential = (state) => (bound) => {
  state = (state * 214_013 + 2_531_011) % 2 ** 31;
  return (state >> 16) % bound;
};

/** @param {bigint} seed @returns {(bound: number) => number} */
function twisted(seed) {
  const random = twister(seed);
  return (bound) => Math.floor(random() * bound);
}
