/** The order and pace at which cards travel when the table changes. */

/** @import {Journey, Motion} from "./cards.js" */
/** @import {Flight} from "./motion.js" */

import { CARD_ASPECT, offsetFrom } from "./layout.js";
import { fly, GLIDE_MS, paced } from "./motion.js";

const SLOWEST_STAGGER_MS = 90;
const LONGEST_CASCADE_MS = 1400;
const DEALING_MS = 160;
/** If more cards than this must shift, those that stay in their piles do so at once. */
const MOST_SLIDING = 30;

/**
 * Return the milliseconds until the last of so many moves of one gesture has landed.
 * @param {number} moves
 */
export const cascadeTime = (moves) => paced(moves * stagger(moves) + GLIDE_MS);

/**
 * Animate each card from where it was seen to where it now lies, in the order of the moves.
 * @param {Journey[]} journeys
 * @param {Motion} motion
 * @param {boolean} gathered Whether any cards go back to the stock. A redeal's new cards wait for
 *   them.
 */
export function animateJourneys(journeys, { steps = [], gather }, gathered) {
  const dealt = journeys.filter(({ was }) => !was);
  const dealingStarts = gather && gathered ? GLIDE_MS : 0;
  /**
   * Return how one card flies: within its pile, from the stock, or from another pile.
   * @param {Journey} journey
   * @returns {Flight}
   */
  function flightOf(journey) {
    const { card, was, seen } = journey;
    const from = offsetFrom(seen, card.at);
    const { depth } = card;
    if (was?.pile === card.pile) return { from };
    if (!was) {
      const delay = dealingStarts + (dealt.indexOf(journey) * DEALING_MS) / dealt.length;
      return { from, depth, delay, turn: "up" };
    }
    const larger = was.width - card.width;
    const place = steps.findLastIndex(
      ({ target, count, after }) =>
        target === card.pile && after.cards[target].length - count === depth,
    );
    return {
      from: { x: from.x + larger / 2, y: from.y + (larger * CARD_ASPECT) / 2 },
      scale: was.width / card.width,
      depth,
      delay: Math.max(0, place) * stagger(steps.length),
      depthBefore: was.depth,
    };
  }
  const flights = journeys.map(flightOf);
  const lasting = GLIDE_MS + Math.max(0, ...flights.map(({ delay = 0 }) => delay));
  for (const [index, flight] of flights.entries()) {
    const isShown = flight.depth !== undefined || journeys.length <= MOST_SLIDING;
    if (isShown) fly(journeys[index].card.element, { ...flight, lasting });
  }
}

/**
 * Return the milliseconds between one move and the next, in a gesture of so many moves.
 * @param {number} moves
 */
export const stagger = (moves) => Math.min(SLOWEST_STAGGER_MS, LONGEST_CASCADE_MS / moves);
