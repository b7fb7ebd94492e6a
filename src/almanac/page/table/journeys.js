/** The order and pace at which cards travel when the table changes. */

/** @import {Journey, Motion} from "./cards.js" */

import { between } from "./layout.js";
import { fly, GLIDE_MS, slide, turn } from "./motion.js";

const SLOWEST_STAGGER_MS = 90;
const LONGEST_CASCADE_MS = 1400;
const DEALING_MS = 260;

/** How long until the last of so many moves has landed. @param {number} moves */
export const cascadeTime = (moves) => moves * stagger(moves) + GLIDE_MS;

/** @param {Journey[]} journeys @param {Motion} motion @param {boolean} gathered */
export function travel(journeys, { steps = [], gather }, gathered) {
  const dealt = journeys.filter(({ was }) => !was);
  const dealingStarts = gather && gathered ? GLIDE_MS : 0;
  for (const journey of journeys) {
    const { card, was, seen } = journey;
    const from = between(seen, card.at);
    if (was?.pile === card.pile) {
      slide(card.element, from);
      continue;
    }
    const place = steps.findLastIndex(
      ({ target, piles }) => target === card.pile && piles[target].keep === card.depth,
    );
    const delay = was
      ? Math.max(0, place) * stagger(steps.length)
      : dealingStarts + (dealt.indexOf(journey) * DEALING_MS) / dealt.length;
    fly(card.element, { from, delay, depthBefore: was?.depth ?? 0, depth: card.depth });
    if (!was) turn(card.element, "up", delay);
  }
}

/** The time between one move of a turn and the next. @param {number} moves */
const stagger = (moves) => Math.min(SLOWEST_STAGGER_MS, LONGEST_CASCADE_MS / moves);
