/** The check that a deck given card by card is whole. */

import { cardName } from "../../lib/words.js";
import { rankOf, THE_REST, UNKNOWN } from "../cards.js";
import { RuleError } from "../errors.js";

const MOST_NAMED = 6;

/** With `...` at the end spelled out as unknown cards. @param {string[]} cards @param {number} size */
export function padded(cards, size) {
  const place = cards.indexOf(THE_REST) + 1;
  if (!place) return cards;
  if (place < cards.length) {
    throw new RuleError(`'...' is card ${place}, but can only come last: write ?? for one card`);
  }
  return [...cards.slice(0, -1), ...Array(Math.max(0, size - place + 1)).fill(UNKNOWN)];
}

/** @param {string[]} cards @param {number[]} shown The indices of those that the deal shows. */
export function checkFaceUp(cards, shown) {
  const hidden = shown.find((index) => cards[index] === UNKNOWN);
  if (hidden === undefined) return;
  throw new RuleError(`card ${hidden + 1} is face up, so it cannot be unknown (??)`);
}

/** Names each surplus card with its places, and each missing card. @param {string[]} cards @param {string[]} expected */
export function checkWhole(cards, expected) {
  const extra = without(cards, expected);
  const surplus = [...new Set(cards)].filter((card) => card !== UNKNOWN && extra.includes(card));
  const faults = surplus.slice(0, MOST_NAMED).map((card) => {
    const places = cards.flatMap((other, index) => (other === card ? String(index + 1) : []));
    const fault = expected.includes(card)
      ? `appears ${places.length === 2 ? "twice" : `${places.length} times`}, as cards`
      : "is astray in a deck without aces, as card";
    return `${named(card)} ${fault} ${listed(places)}`;
  });
  const missing = cards.includes(UNKNOWN) ? [] : without(expected, cards);
  if (missing.length) {
    const names = missing.sort().sort((a, b) => rankOf(a) - rankOf(b));
    faults.push(`${listed(names.map(named))} ${names.length === 1 ? "is" : "are"} missing`);
  }
  if (cards.length !== expected.length) {
    faults.push(`there are ${cards.length} cards where ${expected.length} are needed`);
  }
  if (faults.length) throw new RuleError(faults.join("; "));
}

/** What is left once each of the others has taken one like it. @param {string[]} cards @param {string[]} others */
function without(cards, others) {
  /** @type {Record<string, number>} */
  const owed = {};
  for (const card of others) owed[card] = (owed[card] ?? 0) + 1;
  return cards.filter((card) => !(owed[card]-- > 0));
}

/** @param {string} card */
const named = (card) => `the ${cardName(card)} (${card})`;

/** @param {string[]} all */
function listed(all) {
  const more = all.length - MOST_NAMED;
  const words = more > 1 ? [...all.slice(0, MOST_NAMED), `${more} more`] : all;
  return words.length === 1 ? words[0] : `${words.slice(0, -1).join(", ")} and ${words.at(-1)}`;
}
