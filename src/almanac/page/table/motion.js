/** Cards in flight. A card is already where it belongs; these only draw how it got there. */

/** @import {Point} from "../types.js" */

import { cardBack } from "../art/card.js";
import { h } from "../lib/dom.js";

export const GLIDE_MS = 260;
const EASING = "cubic-bezier(0.25, 0.7, 0.3, 1)";
const [WAITING_LAYER, FLYING_LAYER] = [100, 400];

const stillness = matchMedia("(prefers-reduced-motion: reduce)");
export const mayMove = () => !stillness.matches;

/**
 * @typedef {object} Flight
 * @property {Point} from Relative to where the card now lies.
 * @property {number} delay
 * @property {number} depthBefore Orders the cards that wait for their turn to fly.
 * @property {number} depth Orders those in the air.
 */

/** Slide a card to where it lies. @param {HTMLElement} card @param {Point} from */
export function slide(card, from, delay = 0) {
  const timing = { duration: GLIDE_MS, easing: EASING, delay };
  return card.animate({ translate: [pixels(from), "0 0"] }, { ...timing, fill: "backwards" });
}

/**
 * Fly a card over the others. Taps pass through it on the way. The layering is an animation of its
 * own, since browsers can run the glide off the main thread only if nothing else is mixed into it.
 * @param {HTMLElement} card
 * @param {Flight} flight
 */
export function fly(card, { from, delay, depthBefore, depth }) {
  const [waiting, flying] = [WAITING_LAYER + depthBefore, FLYING_LAYER + depth];
  const takeOff = delay / (delay + GLIDE_MS);
  const layering = { zIndex: [waiting, waiting, flying, flying], offset: [0, takeOff, takeOff, 1] };
  card.animate({ ...layering, pointerEvents: Array(4).fill("none") }, delay + GLIDE_MS);
  return slide(card, from, delay);
}

/**
 * Turn a card over as it flies.
 * @param {HTMLElement} card
 * @param {"up" | "down"} face
 * @param {number} delay
 */
export function turn(card, face, delay) {
  const cover = card.appendChild(h("span", { class: "cover" }, cardBack()));
  const timing = { duration: GLIDE_MS * 0.7, delay };
  const opacity = face === "up" ? [1, 1, 0, 0] : [0, 0, 1, 1];
  cover.animate({ opacity, offset: [0, 0.5, 0.5, 1] }, { ...timing, fill: "both" });
  card.animate({ scale: ["1 1", "0.05 1.05", "1 1"] }, timing);
  setTimeout(() => cover.remove(), delay + 2 * GLIDE_MS);
}

/** @param {HTMLElement} element */
export function shake(element) {
  if (mayMove()) element.animate({ rotate: ["0deg", "-3deg", "3deg", "-2deg", "0deg"] }, 280);
}

/** @param {HTMLElement} card */
export function halt(card) {
  for (const animation of card.getAnimations()) animation.cancel();
}

/** @param {Point} point */
export const pixels = ({ x, y }) => `${x}px ${y}px`;
