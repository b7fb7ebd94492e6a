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

export class Cross {
  /**
   * @param {string[]} piles
   * @param {boolean} isPlaced Whether the same piles in other places have another key.
   * @param {Cross | null} before The one that a search came from.
   * @param {number} [key]
   */
  constructor(piles, isPlaced = false, before = null, key = undefined) {
    this.piles = piles;
    this.isPlaced = isPlaced;
    this.before = before;
    this.key = key ?? this.#sumOfTags();
  }

  /** @param {Position} position @param {number} spaces So many more are lent. */
  static of({ piles, cards }, spaces) {
    const codes = piles.map((id) => cards[id].map((card) => DECK.indexOf(card)));
    return new Cross([
      ...codes.map((pile) => String.fromCharCode(...pile)),
      ...Array(spaces).fill(""),
    ]);
  }

  sorted() {
    return new Cross(this.piles.toSorted(), false, this.before, this.key);
  }

  placed() {
    return new Cross(this.piles, true);
  }

  /** From where the search began to here. */
  way() {
    const way = [];
    for (let cross = /** @type {Cross | null} */ (this); cross; cross = cross.before)
      way.push(cross);
    return way.reverse();
  }

  /** Those that one move leads to, but for any that are seen. @param {Map<number, unknown>} seen */
  neighbours(seen) {
    const { piles, isPlaced } = this;
    const found = [];
    for (let source = 0; source < piles.length; source++) {
      const size = piles[source].length;
      if (!size) continue;
      const card = piles[source].charCodeAt(size - 1);
      const lifted = this.key - tagOf(card, this.#support(source, size - 1));
      for (let target = 0; target < piles.length; target++) {
        const support = this.#support(target, piles[target].length);
        const isTaken =
          support < FELT
            ? support % KING === (card + 1) % KING
            : isPlaced || target === piles.indexOf("");
        if (!isTaken) continue;
        const key = lifted + tagOf(card, support);
        if (!seen.has(key))
          found.push(new Cross(shifted(piles, source, target), isPlaced, this, key));
      }
    }
    return found;
  }

  /** What a card at this height of a pile lies on. @param {number} pile @param {number} height */
  #support(pile, height) {
    return height ? this.piles[pile].charCodeAt(height - 1) : FELT + (this.isPlaced ? pile : 0);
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

/** @param {string[]} piles @param {number} source @param {number} target */
function shifted(piles, source, target) {
  const after = piles.slice();
  after[target] += piles[source].slice(-1);
  after[source] = piles[source].slice(0, -1);
  return after;
}
