/** The check that a deck given card by card is whole. */

import { listed, t, tn } from "../../lib/language.js";
import { cardName } from "../../lib/words.js";
import { rankOf, THE_REST, UNKNOWN } from "../cards.js";
import { RuleError } from "../errors.js";

const MOST_NAMED = 6;

/**
 * Return the cards with a last `...` replaced by as many unknown cards as make up the size. Throws
 * a RuleError if `...` comes earlier.
 * @param {string[]} cards
 * @param {number} size
 */
export function padded(cards, size) {
  const place = cards.indexOf(THE_REST) + 1;
  if (!place) return cards;
  if (place < cards.length) {
    throw new RuleError(
      t("'...' is card {number}, but can only come last: write ?? for one card", { number: place }),
    );
  }
  return [...cards.slice(0, -1), ...Array(Math.max(0, size - place + 1)).fill(UNKNOWN)];
}

/**
 * Throw a RuleError if a card that the deal shows is unknown.
 * @param {string[]} cards
 * @param {number[]} shown The indices of those that the deal shows.
 */
export function checkFaceUp(cards, shown) {
  const hidden = shown.find((index) => cards[index] === UNKNOWN);
  if (hidden === undefined) return;
  throw new RuleError(
    t("card {number} is face up, so it cannot be unknown (??)", { number: hidden + 1 }),
  );
}

/**
 * Throw a RuleError unless the cards are the expected ones, in any order. It names each surplus
 * card with its places, and each missing card.
 * @param {string[]} cards
 * @param {string[]} expected
 */
export function checkWhole(cards, expected) {
  const extra = without(cards, expected);
  const surplus = [...new Set(cards)].filter((card) => card !== UNKNOWN && extra.includes(card));
  const faults = surplus.slice(0, MOST_NAMED).map((card) => {
    const places = cards.flatMap((other, index) => (other === card ? String(index + 1) : []));
    const parts = { card: nameWithNotation(card), places: shortList(places) };
    if (!expected.includes(card))
      return tn(
        "{card} is astray in a deck without aces, as card {places}",
        "{card} is astray in a deck without aces, as cards {places}",
        places.length,
        parts,
      );
    if (places.length === 2) return t("{card} appears twice, as cards {places}", parts);
    return tn(
      "{card} appears {count} time, as card {places}",
      "{card} appears {count} times, as cards {places}",
      places.length,
      parts,
    );
  });
  const missing = cards.includes(UNKNOWN) ? [] : without(expected, cards);
  if (missing.length) {
    const names = missing.sort().sort((a, b) => rankOf(a) - rankOf(b));
    faults.push(
      tn("{cards} is missing", "{cards} are missing", names.length, {
        cards: shortList(names.map(nameWithNotation)),
      }),
    );
  }
  if (cards.length !== expected.length) {
    faults.push(
      tn(
        "there is {count} card where {needed} are needed",
        "there are {count} cards where {needed} are needed",
        cards.length,
        { needed: expected.length },
      ),
    );
  }
  if (faults.length) throw new RuleError(faults.join("; "));
}

/**
 * Return the cards that are left once one copy has been taken out for each of the others.
 * @param {string[]} cards
 * @param {string[]} others
 */
export function without(cards, others) {
  /** @type {Record<string, number>} */
  const owed = {};
  for (const card of others) owed[card] = (owed[card] ?? 0) + 1;
  return cards.filter((card) => !(owed[card]-- > 0));
}

/**
 * Return a card's name followed by its notation, such as "the 7 of hearts (7H)".
 * @param {string} card
 */
const nameWithNotation = (card) =>
  t("the {card} ({notation})", { card: cardName(card), notation: card });

/**
 * Return the items as a list in words. A long one names the first few, and counts the rest.
 * @param {string[]} all
 */
function shortList(all) {
  const more = all.length - MOST_NAMED;
  return listed(
    more > 1 ? [...all.slice(0, MOST_NAMED), tn("{count} more", "{count} more", more)] : all,
  );
}
