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

/** The support of a pile's bottom card. In `placed` order, the pile's index is added to it. */
const FELT = DECK.length;
const SUPPORTS = 64;

/**
 * The random tags, of 47 bits each, so that a whole deck's add up exactly.
 * @type {Float64Array | undefined}
 */
let tags;

/**
 * Return the random number that a key counts for this card lying on this support.
 * @param {number} card
 * @param {number} support
 */
function tagOf(card, support) {
  tags ??= randomTags();
  return tags[card * SUPPORTS + support];
}

/** Return a random tag for each pair of a card and a support. They are the same each time. */
function randomTags() {
  const random = twister(1n);
  return new Float64Array(DECK.length * SUPPORTS).map(() => Math.floor(random() * 2 ** 47));
}

/**
 * How a search treats the order of the piles. With `placed`, the same piles in other places are
 * another arrangement. Otherwise they are the same one: `sorted` keeps the piles sorted by their
 * bottom cards, and `loose` leaves them where they lie.
 * @typedef {"placed" | "sorted" | "loose"} Order
 */

/**
 * What holds throughout one search.
 * @typedef {object} SearchRules
 * @property {Order} order
 * @property {boolean} wrap A king may go on an ace.
 * @property {boolean} fillsSpaces A pile's card may go into a space.
 */

/** One arrangement of the cross's piles, as a node of a search. */
export class Cross {
  /**
   * The next in its bucket of a `Seen`.
   * @type {Cross | undefined}
   */
  next = undefined;

  /**
   * @param {string[]} piles
   * @param {SearchRules} rules
   * @param {Cross | null} before The arrangement from which the search reached this one.
   * @param {number} [key]
   */
  constructor(piles, rules, before = null, key = undefined) {
    this.piles = piles;
    this.rules = rules;
    this.before = before;
    this.key = key ?? this.#sumOfTags();
  }

  /**
   * Return a position's arrangement, with so many more empty piles lent to it.
   * @param {Position} position
   * @param {number} spaces
   * @param {Order} order
   */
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

  /** Return the arrangements from where the search began to this one. */
  pathFromStart() {
    const path = [];
    for (let cross = /** @type {Cross | null} */ (this); cross; cross = cross.before)
      path.push(cross);
    return path.reverse();
  }

  /**
   * Add to `seen` each arrangement that one legal move leads to, unless it is there already.
   * @param {Seen} seen
   */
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
        if (!seen.find(key))
          seen.add(new Cross(this.#pilesAfter(source, target), rules, this, key));
      }
    }
  }

  /**
   * Return the piles with the top card of one moved to another.
   * @param {number} source
   * @param {number} target
   */
  #pilesAfter(source, target) {
    const piles = this.piles.slice();
    piles[target] += piles[source][piles[source].length - 1];
    piles[source] = piles[source].slice(0, -1);
    const hasNewBottom = !piles[source] || piles[target].length === 1;
    return hasNewBottom && this.rules.order === "sorted" ? sortByBottom(piles) : piles;
  }

  /**
   * Return what a card at this height of a pile lies on: another card, or the felt.
   * @param {number} pile
   * @param {number} height
   */
  #support(pile, height) {
    if (height) return this.piles[pile].charCodeAt(height - 1);
    return this.rules.order === "placed" ? FELT + pile : FELT;
  }

  /** Return this arrangement's key, worked out from all its cards. */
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

/**
 * Sort the piles in place by their bottom cards, and return them. For six piles, insertion is
 * several times as quick as `sort`.
 * @param {string[]} piles
 */
function sortByBottom(piles) {
  for (let next = 1; next < piles.length; next++) {
    const pile = piles[next];
    let at = next;
    for (; at && bottomOf(piles[at - 1]) > bottomOf(pile); at--) piles[at] = piles[at - 1];
    piles[at] = pile;
  }
  return piles;
}

/**
 * Return the code of a pile's bottom card, or -1 for a space.
 * @param {string} pile
 */
const bottomOf = (pile) => (pile ? pile.charCodeAt(0) : -1);

/** A hash table of arrangements, which also lists them as found. A Map is slow with such keys. */
export class Seen {
  /** @type {Cross[]} */
  all = [];
  /** @type {(Cross | undefined)[]} */
  #buckets;

  /**
   * @param {Cross[]} first
   * @param {number} buckets A power of two.
   */
  constructor(first, buckets = 2 ** 14) {
    this.#buckets = Array(buckets);
    for (const cross of first) this.add(cross);
  }

  /**
   * Return the arrangement that has this key, if it has been added.
   * @param {number} key
   */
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
