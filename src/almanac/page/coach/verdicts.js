/** What is said of a judged turn. */

/** @import {Turn} from "../types.js" */

import { counted } from "../lib/words.js";

/** A change in the chance smaller than this is within the estimate's noise. */
export const NOTABLE = 0.04;

/** @param {number} share */
export const points = (share) => counted(Math.round(Math.abs(share) * 100), "point");

/** In whichever measure tells. @param {Turn} turn */
export function costOf({ cost, cards, passes }) {
  if (passes) return counted(passes, "redeal");
  if (cards) return "some cards home, probably";
  return cost === 1 ? "the game" : points(cost);
}

/** @param {Turn} turn */
export function playOf(turn) {
  if (turn.better.length) return `The turn cost ${costOf(turn)}.`;
  if (turn.cost >= NOTABLE) return `The turn cost ${points(turn.cost)}.`;
  if (turn.gain >= NOTABLE) return "Better than the fair player’s own turn.";
  return turn.chance < NOTABLE ? "Little was left to lose." : "A sound turn.";
}

/** @param {Turn} turn */
export function luckOf({ luck }) {
  if (Math.abs(luck) < NOTABLE) return "";
  return `${luck > 0 ? "Good" : "Bad"} luck ${luck > 0 ? "added" : "took"} ${points(luck)}.`;
}
