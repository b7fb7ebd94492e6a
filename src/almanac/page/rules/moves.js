/** Moves and their notation: `d`, `w-h`, `2-5`, `2-5x3`, `3-f7`. */

import { t } from "../lib/language.js";
import { quoted, RuleError } from "./errors.js";

/**
 * So many cards from one place to another. A place is named as in the notation.
 * @typedef {{source: string, target: string, count: number}} Move
 */

export const STOCK = "stock";
export const WASTE = "w";
export const HOME = "h";

/** @type {Move} */
export const DRAW = { source: STOCK, target: "", count: 1 };

const NOTATION = /^(w|f?[1-9]\d?)-(h|f?[1-9]\d?)(?:x([1-9]\d?))?$/;

/**
 * Return the move of so many cards from one place to another.
 * @param {string} source
 * @param {string} target
 * @returns {Move}
 */
export const moveOf = (source, target, count = 1) => ({ source, target, count });

/**
 * Return the move that the notation writes, legal or not. Throws a RuleError if the text is no
 * move.
 * @param {string} text
 */
export function parseMove(text) {
  if (text === "d") return DRAW;
  const [, source, target, count] = NOTATION.exec(text) ?? [];
  if (source) return moveOf(source, target, Number(count ?? 1));
  throw new RuleError(
    t("{text} is not a move: write one such as d, w-3, 2-5 or 3-h", { text: quoted(text) }),
  );
}

/**
 * Return a move as the notation writes it, such as `2-5x3`.
 * @param {Move} move
 */
export function notationOf({ source, target, count }) {
  if (source === STOCK) return "d";
  return count === 1 ? `${source}-${target}` : `${source}-${target}x${count}`;
}

/** @param {Move} move */
export const isDraw = ({ source }) => source === STOCK;

/**
 * Return whether the move adds a card to the foundations. A move between foundations does not.
 * @param {Move} move
 */
export const goesHome = ({ source, target }) =>
  !isFoundation(source) && (target === HOME || isFoundation(target));

/** @param {string} place */
export const isFoundation = (place) => place[0] === "f";

/**
 * Return whether the place is a numbered pile, and not the waste, the stock or a foundation.
 * @param {string} place
 */
export const isPile = (place) => Number(place) > 0;
