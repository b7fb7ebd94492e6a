/** Moves and their notation: `d`, `w-h`, `2-5`, `2-5x3`, `3-f7`. */

import { t } from "../lib/language.js";
import { quoted, RuleError } from "./errors.js";

/**
 * So many cards from one place to another. A place is named as in the notation.
 * @typedef {{source: string, target: string, count: number}} Move
 */

export const [STOCK, WASTE, HOME] = ["stock", "w", "h"];

/** @type {Move} */
export const DRAW = { source: STOCK, target: "", count: 1 };

const NOTATION = /^(w|f?[1-9]\d?)-(h|f?[1-9]\d?)(?:x([1-9]\d?))?$/;

/** @param {string} source @param {string} target @returns {Move} */
export const moveOf = (source, target, count = 1) => ({ source, target, count });

/** Whether it is legal is for a position to say. @param {string} text */
export function parseMove(text) {
  if (text === "d") return DRAW;
  const [, source, target, count] = NOTATION.exec(text) ?? [];
  if (source) return moveOf(source, target, Number(count ?? 1));
  throw new RuleError(
    t("{text} is not a move: write one such as d, w-3, 2-5 or 3-h", { text: quoted(text) }),
  );
}

/** @param {Move} move */
export const notationOf = ({ source, target, count }) =>
  source === STOCK ? "d" : `${source}-${target}${count === 1 ? "" : `x${count}`}`;

/** @param {Move} move */
export const isDraw = ({ source }) => source === STOCK;

/** Whether it adds a card to the foundations. @param {Move} move */
export const goesHome = ({ source, target }) =>
  !isFoundation(source) && (target === HOME || isFoundation(target));

/** @param {string} place */
export const isFoundation = (place) => place[0] === "f";

/** @param {string} place */
export const isPile = (place) => Number(place) > 0;
