/** What advice says differently when the cards are real. */

/** @import {Position} from "../rules/position.js" */
/** @import {Step} from "../types.js" */

import { t } from "../lib/language.js";
import { paragraph } from "../lib/words.js";
import { gestureOf } from "./gestures.js";

/** How to gather real piles so that the redeal comes out as the rules have it. */
export const gatheringWords = () =>
  t(
    "Gather face up, each pile onto the one to its right, pile 1 on top. Turn the pack over, and do not shuffle.",
  );

/**
 * Returns a gesture for each move. A draw of new cards has no steps, even if its cards were entered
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
    return isRedeal ? { ...gesture, words: paragraph(gesture.words, gatheringWords()) } : gesture;
  });
