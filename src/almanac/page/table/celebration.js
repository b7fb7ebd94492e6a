/**
 * The animation for a win: cards wheel out into a wreath, and the four seasons drift down over it.
 */

/** @import {Board} from "./board.js" */

import { cardPicture } from "../art/card.js";
import { emblem } from "../art/sprites.js";
import { h, put } from "../lib/dom.js";
import { overFrames } from "../lib/frames.js";
import { isFoundation } from "../rules/moves.js";
import { CARD_ASPECT } from "./layout.js";
import { mayMove } from "./motion.js";

const WREATH_CARDS = 26;
const DRIFTING_EMBLEMS = 36;
const PARTS_IN_A_FRAME = 6;

/**
 * @typedef {(delay: number) => HTMLElement} Part Makes something that starts to move after the
 *   delay.
 */

/**
 * Return an element that plays the animation for a win. It is empty if motion is off.
 * @param {Board} board
 * @param {number} delay Until the last card is home.
 */
export function celebration(board, delay) {
  const element = h("div", { class: "celebration", "aria-hidden": "true" });
  if (!mayMove()) return element;
  const start = performance.now() + delay;
  const parts = [veil, ...wreath(board), ...drift(board)];
  overFrames(
    parts.map((part) => () => element.append(part(start - performance.now()))),
    PARTS_IN_A_FRAME,
  );
  return element;
}

/**
 * Return an element that fades the table into its felt, after the delay.
 * @param {number} delay
 */
function veil(delay) {
  const element = h("div", { class: "veil" });
  element.animate({ opacity: [0, 1] }, { duration: 900, delay, fill: "both" });
  return element;
}

/**
 * Return the parts that fly cards from the foundations into a ring.
 * @param {Board} board
 * @returns {Part[]}
 */
function wreath({ element, layout, cards }) {
  const home = Object.keys(cards.piles)
    .filter(isFoundation)
    .flatMap((id) => cards.piles[id]);
  const width = element.clientWidth;
  const height = element.clientHeight;
  const card = Math.min(layout.width, Math.min(width, height) / 7);
  const [across, down] = [width, height].map(
    (side) => Math.min(side, 1.35 * Math.min(width, height)) / 2 - card * 0.75,
  );
  return Array.from({ length: WREATH_CARDS }, (_, index) => (delay) => {
    const { face, at } = home[Math.floor((index * home.length) / WREATH_CARDS)];
    const picture = cardPicture(face, layout.cut);
    picture.style.setProperty("--card-width", `${card}px`);
    put(picture, { x: (width - card) / 2, y: (height - card * CARD_ASPECT) / 2 });
    const start = {
      translate: `${at.x - (width - card) / 2}px ${at.y - (height - card * CARD_ASPECT) / 2}px`,
      rotate: "0rad",
      opacity: 0,
    };
    const orbit = Array.from({ length: 9 }, (_, step) => {
      const angle = 2 * Math.PI * (index / WREATH_CARDS + (step - 8) / 16);
      const translate = `${across * Math.sin(angle)}px ${-down * Math.cos(angle)}px`;
      return { translate, rotate: `${angle}rad`, opacity: 1 };
    });
    const timing = { duration: 2400, delay: delay + index * 18, easing: "ease-out" };
    picture.animate([start, ...orbit], { ...timing, fill: "both" });
    return picture;
  });
}

/**
 * Return the parts that let the seasons' emblems fall down the board.
 * @param {Board} board
 * @returns {Part[]}
 */
function drift({ element: { clientWidth, clientHeight } }) {
  return Array.from({ length: DRIFTING_EMBLEMS }, (_, index) => (delay) => {
    const flake = h("span", { class: "flake" }, emblem((index % 4) + 1));
    put(flake, { x: Math.random() * clientWidth, y: 0 });
    const fall = `${80 * Math.random() - 40}px ${clientHeight}px`;
    const frames = {
      translate: ["0 0", fall],
      rotate: ["0turn", "0.8turn"],
      opacity: [0, 1, 1, 1, 0],
    };
    const timing = { duration: 2200 + 1000 * Math.random(), delay: delay + 1500 * Math.random() };
    flake.animate(frames, { ...timing, fill: "both" });
    return flake;
  });
}
