/**
 * Remembering recent advice, so that a player who is following it is not sent another way. A
 * fresh search from the middle of a line might choose another line that leads back, or find none.
 */

/** @import {Position} from "../rules/position.js" */
/** @import {Hint} from "../types.js" */

const MOST_REMEMBERED = 16;

/** The last few hints, each with the positions that it passes through. */
export class Continuations {
  /**
   * The newest first.
   * @type {{positions: Position[], hint: Hint}[]}
   */
  #recent = [];

  /**
   * Keep a hint, and forget the oldest if there are too many.
   * @param {Position[]} positions The one before each of the hint's moves.
   * @param {Hint} hint
   */
  remember(positions, hint) {
    this.#recent = [{ positions, hint }, ...this.#recent].slice(0, MOST_REMEMBERED);
  }

  /**
   * Return the rest of the newest hint that passes through the position, or null.
   * @param {Position} position
   */
  recall(position) {
    for (const { positions, hint } of this.#recent) {
      const played = positions.findLastIndex((each) => isSamePosition(each, position));
      if (played >= 0) return { ...hint, moves: hint.moves.slice(played) };
    }
    return null;
  }
}

/**
 * Return whether two positions have the same game, pass and cards.
 * @param {Position} one
 * @param {Position} other
 */
const isSamePosition = (one, other) =>
  one.game.name === other.game.name &&
  one.pass === other.pass &&
  one.stock.length === other.stock.length &&
  JSON.stringify([one.cards, one.stock]) === JSON.stringify([other.cards, other.stock]);
