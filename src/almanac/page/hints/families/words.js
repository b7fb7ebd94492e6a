/** The table of each family's words for hints. */

/** @import {Position} from "../../rules/position.js" */
/** @import {CardMove} from "./card-move.js" */

import { acesWords } from "./aces.js";
import { crossWords } from "./cross.js";

/**
 * One family's words. They are the twin of part of `Family` in `coach/families/family.py`.
 * @typedef {object} FamilyWords
 * @property {(step: CardMove) => string} moveReason Returns a sentence on what a move does at
 *   once, if it does not win the game.
 * @property {(position: Position) => string} drawReason Returns a sentence on why to draw, where
 *   some other move is legal too.
 * @property {(after: Position, before: Position) => string[]} gains Returns sentences on what a
 *   turn gains over drawing at once, the most telling first. An empty one is skipped.
 */

/** @type {Record<Position["game"]["family"], FamilyWords>} */
const FAMILIES = { cross: crossWords, aces: acesWords };

/**
 * Return the words of the position's family.
 * @param {Position} position
 */
export const familyWords = ({ game }) => FAMILIES[game.family];
