/**
 * Cards in flight. A card is already where it belongs; these only draw how it got there.
 *
 * Whenever an animation starts or ends, the browser paints the table again. So the flights of one
 * move all last equally long, each waiting for its turn within its own keyframes, and they change
 * only what can be animated off the main thread.
 */

/** @import {Point} from "../types.js" */

import { h } from "../lib/dom.js";
import { settings } from "../store/settings.js";

export const GLIDE_MS = 260;
const EASING = "cubic-bezier(0.25, 0.7, 0.3, 1)";
const WAITING_LAYER = 100;
const FLYING_LAYER = 400;

const stillness = matchMedia("(prefers-reduced-motion: reduce)");
/** Return whether the device asks for reduced motion. */
export const isStillByDevice = () => stillness.matches;
/** Return whether cards may be animated: neither the device nor the settings turn that off. */
export const mayMove = () => !isStillByDevice() && settings.pace !== "none";

/**
 * How many times as long an animation takes, by the player's setting.
 * @type {Record<string, number>}
 */
const STRETCHES = { slow: 1.8, fast: 0.5 };

/**
 * Return a duration stretched or shortened to the pace that the player has chosen.
 * @param {number} ms
 */
export const paced = (ms) => ms * (STRETCHES[settings.pace] ?? 1);

/**
 * @typedef {object} Flight
 * @property {Point} from Where the card's middle starts, relative to where it now lies.
 * @property {number} [scale] Its size at the start, where places differ in size.
 * @property {number} [delay]
 * @property {number} [lasting] Until the last card of the move has landed.
 * @property {number} [depth] Orders the cards in the air. Without it, one slides within its pile.
 * @property {number} [depthBefore] Orders those that wait on one another for their turn.
 * @property {"up" | "down"} [turn]
 */

/** How to end each card's flight. Asking the browser would make it work out every style first. */
const landings = /** @type {WeakMap<HTMLElement, () => void>} */ (new WeakMap());

/**
 * Return whether the card is in flight.
 * @param {HTMLElement} card
 */
export const isMoving = (card) => landings.has(card);

/**
 * End the card's flight at once, if it has one.
 * @param {HTMLElement} card
 */
export const halt = (card) => landings.get(card)?.();

/**
 * Animate a card from an offset to where it lies, and return the animation. Taps pass through it
 * while it flies over the others.
 * @param {HTMLElement} card
 * @param {Flight} flight
 */
export function fly(card, flight) {
  const { from, scale = 1, delay = 0, lasting = GLIDE_MS, depth, depthBefore, turn } = flight;
  halt(card);
  const at = (/** @type {number} */ share) => Math.min(1, (delay + share * GLIDE_MS) / lasting);
  const away = `translate(${from.x}px, ${from.y}px) scale(${scale})`;
  const home = "translate(0, 0) scale(1)";
  const offset = [0, at(0), at(1), 1];
  const glide = card.animate(
    { transform: [away, away, home, home], offset, easing: EASING },
    paced(lasting),
  );
  const parts = [glide];
  if (depth !== undefined) card.style.zIndex = String(FLYING_LAYER + depth);
  if (depthBefore !== undefined && delay) {
    parts.push(card.animate({ zIndex: Array(2).fill(WAITING_LAYER + depthBefore) }, paced(delay)));
  }
  const cover = turn && card.appendChild(h("span", { class: "cover" }));
  const opacity = turn === "up" ? [1, 1, 0, 0] : [0, 0, 1, 1];
  cover?.animate(
    { opacity, offset: [0, at(0.1), at(0.45), 1] },
    { duration: paced(lasting), fill: "both" },
  );
  card.classList.toggle("flying", depth !== undefined);
  landings.set(card, () => {
    landings.delete(card);
    for (const part of parts) part.cancel();
    cover?.remove();
    card.style.zIndex = "";
    card.classList.remove("flying");
  });
  glide.addEventListener("finish", () => halt(card));
  return glide;
}

/**
 * Wiggle a card to show that it was refused, unless motion is off.
 * @param {HTMLElement} element
 */
export function shake(element) {
  if (mayMove()) element.animate({ rotate: ["0deg", "-3deg", "3deg", "-2deg", "0deg"] }, 280);
}

/**
 * Return a point as a CSS value, such as `3px 4px`.
 * @param {Point} point
 */
export const pixels = ({ x, y }) => `${x}px ${y}px`;
