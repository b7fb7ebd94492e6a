/**
 * An arrangement of the cross, made to be searched by the thousand between two frames.
 *
 * A pile is a string, with a card's place in the deck for each character. An arrangement is settled
 * by what each card lies on, so its key is a sum of random tags, one for each such pair. A move
 * changes one tag, and a neighbour is only built if its key is new.
 */

/** @import {Position} from "../position.js" */

import { DECK, KING } from "../cards.js";
import { twister } from "../deck/twister.js";

/** What a bottom card lies on: this, or where places matter, this and the pile's index. */
const FELT = DECK.length;
const SUPPORTS = 64;

/** Of 47 bits, so that a whole deck's add up exactly. @type {Float64Array | undefined} */
let tags;

/** @param {number} card @param {number} support */
function tagOf(card, support) {
  tags ??= randomTags();
  return tags[card * SUPPORTS + support];
}

function randomTags() {
  const random = twister(1n);
  return new Float64Array(DECK.length * SUPPORTS).map(() => Math.floor(random() * 2 ** 47));
}

/**
 * How a search takes the piles: `placed`, where the same piles in other places are another
 * arrangement; `sorted`, which it keeps them; or `loose`, as they lie.
 * @typedef {"placed" | "sorted" | "loose"} Order
 */

/**
 * What holds throughout one search.
 * @typedef {object} SearchRules
 * @property {Order} order
 * @property {boolean} wrap A king may go on an ace.
 * @property {boolean} fillsSpaces A pile's card may go into a space.
 */

export class Cross {
  /** The next in its bucket of a `Seen`. @type {Cross | undefined} */
  next = undefined;

  /**
   * @param {string[]} piles
   * @param {SearchRules} rules
   * @param {Cross | null} before The one that a search came from.
   * @param {number} [key]
   */
  constructor(piles, rules, before = null, key = undefined) {
    this.piles = piles;
    this.rules = rules;
    this.before = before;
    this.key = key ?? this.#sumOfTags();
  }

  /** @param {Position} position @param {number} spaces So many more are lent. @param {Order} order */
  static of(position, spaces, order) {
    const { piles, cards, game, family } = position;
    const rules = {
      order,
      wrap: game.wrap,
      fillsSpaces: family.spacesTakeFrom(position, piles[0]),
    };
    const codes = piles.map((id) => cards[id].map((card) => DECK.indexOf(card)));
    const all = [...codes.map((pile) => String.fromCharCode(...pile)), ...Array(spaces).fill("")];
    return new Cross(order === "sorted" ? all.sort() : all, rules);
  }

  /** From where the search began to here. */
  way() {
    const way = [];
    for (let cross = /** @type {Cross | null} */ (this); cross; cross = cross.before)
      way.push(cross);
    return way.reverse();
  }

  /** Add those that one move leads to, unless they are there. @param {Seen} seen */
  addNeighbours(seen) {
    const { piles, rules } = this;
    for (let source = 0; source < piles.length; source++) {
      const size = piles[source].length;
      if (!size) continue;
      const card = piles[source].charCodeAt(size - 1);
      const fitsOn = rules.wrap ? (card + 1) % KING : (card % KING) + 1;
      const lifted = this.key - tagOf(card, this.#support(source, size - 1));
      for (let target = 0; target < piles.length; target++) {
        const support = this.#support(target, piles[target].length);
        if (support < FELT ? support % KING !== fitsOn : !rules.fillsSpaces) continue;
        const key = lifted + tagOf(card, support);
        if (!seen.find(key)) seen.add(new Cross(this.#shifted(source, target), rules, this, key));
      }
    }
  }

  /** @param {number} source @param {number} target */
  #shifted(source, target) {
    const piles = this.piles.slice();
    piles[target] += piles[source][piles[source].length - 1];
    piles[source] = piles[source].slice(0, -1);
    const hasNewBottom = !piles[source] || piles[target].length === 1;
    return hasNewBottom && this.rules.order === "sorted" ? sortByBottom(piles) : piles;
  }

  /** What a card at this height of a pile lies on. @param {number} pile @param {number} height */
  #support(pile, height) {
    if (height) return this.piles[pile].charCodeAt(height - 1);
    return this.rules.order === "placed" ? FELT + pile : FELT;
  }

  #sumOfTags() {
    let sum = 0;
    for (const [pile, cards] of this.piles.entries()) {
      for (let height = 0; height < cards.length; height++) {
        sum += tagOf(cards.charCodeAt(height), this.#support(pile, height));
      }
    }
    return sum;
  }
}

/** By insertion, which for six is several times as quick as `sort`. @param {string[]} piles */
function sortByBottom(piles) {
  for (let next = 1; next < piles.length; next++) {
    const pile = piles[next];
    let at = next;
    for (; at && bottomOf(piles[at - 1]) > bottomOf(pile); at--) piles[at] = piles[at - 1];
    piles[at] = pile;
  }
  return piles;
}

/** @param {string} pile */
const bottomOf = (pile) => (pile ? pile.charCodeAt(0) : -1);

/** Arrangements by their keys, and in the order of their finding. A Map is slow with such keys. */
export class Seen {
  /** @type {Cross[]} */
  all = [];
  /** @type {(Cross | undefined)[]} */
  #buckets;

  /** @param {Cross[]} first @param {number} buckets A power of two. */
  constructor(first, buckets = 2 ** 14) {
    this.#buckets = Array(buckets);
    for (const cross of first) this.add(cross);
  }

  /** @param {number} key */
  find(key) {
    let cross = this.#buckets[key & (this.#buckets.length - 1)];
    while (cross && cross.key !== key) cross = cross.next;
    return cross;
  }

  /** @param {Cross} cross */
  add(cross) {
    const bucket = cross.key & (this.#buckets.length - 1);
    cross.next = this.#buckets[bucket];
    this.#buckets[bucket] = cross;
    this.all.push(cross);
  }
}
