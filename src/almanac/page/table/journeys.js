/** The order and pace at which cards travel when the table changes. */

/** @import {Journey, Motion} from "./cards.js" */

import { isFoundation } from "../play/choices.js";
import { between } from "./layout.js";
import { fly, GLIDE_MS, slide, turn } from "./motion.js";

const SLOWEST_STAGGER_MS = 90;
const LONGEST_CASCADE_MS = 1400;
const DEALING_MS = 260;

/** @param {Journey[]} journeys @param {Motion} motion @param {boolean} gathered */
export function travel(journeys, { first, gather }, gathered) {
  const dealt = journeys.filter(({ was }) => !was);
  const homing = cascade(journeys, first);
  const pace = Math.min(SLOWEST_STAGGER_MS, LONGEST_CASCADE_MS / homing.length);
  for (const journey of journeys) {
    const { card, was, seen } = journey;
    const from = between(seen, card.at);
    if (was?.pile === card.pile) {
      slide(card.element, from);
      continue;
    }
    const delay = was
      ? (homing.indexOf(journey) + 1) * pace
      : (gather && gathered ? GLIDE_MS : 0) + (dealt.indexOf(journey) * DEALING_MS) / dealt.length;
    const flight = { from, delay, depthBefore: was?.depth ?? 0, depth: card.depth };
    fly(card.element, flight);
    if (!was) turn(card.element, "up", delay);
  }
}

/** The cards that go home after the player's own move, lowest first.
 * @param {Journey[]} journeys @param {string | undefined} first */
function cascade(journeys, first) {
  const crossing = journeys.filter(({ card, was }) => was && was.pile !== card.pile);
  const leaving = crossing.filter(({ was }) => was?.pile === first);
  const [own] = leaving.sort((a, b) => (b.was?.depth ?? 0) - (a.was?.depth ?? 0));
  const homing = crossing.filter((journey) => journey !== own && isFoundation(journey.card.pile));
  return first ? homing.sort((a, b) => a.card.depth - b.card.depth) : [];
}
