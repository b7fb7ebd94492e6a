/** What a turn is for. This is the twin of `purpose` in `coach/hints/reasons.py`. */

/** @import {Position} from "../rules/position.js" */

import { t } from "../lib/language.js";
import { paragraph } from "../lib/words.js";
import { familyWords } from "./families/words.js";
import { movesBeforeDraw } from "./reasons.js";

const MOST_SENTENCES = 2;

/**
 * Return sentences on what the legal moves up to the first draw gain over drawing at once, or ""
 * if there are none.
 * @param {Position} before
 * @param {string[]} moves
 */
export function purposeOf(before, moves) {
  const after = movesBeforeDraw(moves).reduce((position, move) => position.after(move), before);
  if (after.isWon) return t("It wins the game.");
  const sentences = familyWords(before).gains(after, before).filter(Boolean);
  return paragraph(...sentences.slice(0, MOST_SENTENCES));
}
