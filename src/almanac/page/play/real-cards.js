/** What advice says differently when the cards are real. */

/** @import {Position} from "../rules/position.js" */
/** @import {GameInfo, Step} from "../types.js" */

import { paragraph } from "../lib/words.js";
import { FAMILIES } from "./families.js";
import { gestureOf } from "./gestures.js";

/**
 * Return how to gather real cards so that the redeal comes out as the rules have it.
 * @param {GameInfo} game
 */
export const gatheringWords = (game) => FAMILIES[game.family].gatheringWords();

/**
 * Return a gesture for each move. A draw of new cards has no steps, even if its cards were entered
 * before an undo, so that they are asked for again.
 * @param {Position} start
 * @param {Step[]} steps
 */
export const realGestures = (start, steps) =>
  steps.map((step, at) => {
    const before = steps[at - 1]?.after ?? start;
    if (!step.target && before.unseen) return gestureOf(before, []);
    const gesture = gestureOf(before, [step]);
    const isRedeal = step.after.pass > before.pass;
    return isRedeal
      ? { ...gesture, words: paragraph(gesture.words, gatheringWords(before.game)) }
      : gesture;
  });
