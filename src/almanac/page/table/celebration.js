/** For a win: cards wheel out into a wreath, and the four seasons drift down over it. */

/** @import {Board} from "./board.js" */

import { cardPicture } from "../art/card.js";
import { emblem } from "../art/sprites.js";
import { h, put } from "../lib/dom.js";
import { isFoundation } from "../rules/moves.js";
import { TALL } from "./layout.js";
import { mayMove } from "./motion.js";

const WREATH_CARDS = 26;
const DRIFTING_EMBLEMS = 36;

/** @param {Board} board @param {number} delay Until the last card is home. */
export function celebration(board, delay) {
  const element = h("div", { class: "celebration", "aria-hidden": "true" });
  if (mayMove()) element.append(veil(delay), ...wreath(board, delay), ...drift(board, delay));
  return element;
}

/** The table fades into its felt. @param {number} delay */
function veil(delay) {
  const element = h("div", { class: "veil" });
  element.animate({ opacity: [0, 1] }, { duration: 900, delay, fill: "both" });
  return element;
}

/** @param {Board} board @param {number} delay */
function wreath({ element, layout, cards }, delay) {
  const home = Object.keys(cards.piles)
    .filter(isFoundation)
    .flatMap((id) => cards.piles[id]);
  const [width, height] = [element.clientWidth, element.clientHeight];
  const card = Math.min(layout.width, Math.min(width, height) / 7);
  const [across, down] = [width, height].map(
    (side) => Math.min(side, 1.35 * Math.min(width, height)) / 2 - card * 0.75,
  );
  return Array.from({ length: WREATH_CARDS }, (_, index) => {
    const { face, at } = home[Math.floor((index * home.length) / WREATH_CARDS)];
    const picture = cardPicture(face, layout.cut);
    picture.style.setProperty("--card-width", `${card}px`);
    put(picture, { x: (width - card) / 2, y: (height - card * TALL) / 2 });
    const start = {
      translate: `${at.x - (width - card) / 2}px ${at.y - (height - card * TALL) / 2}px`,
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

/** @param {Board} board @param {number} delay */
function drift({ element }, delay) {
  return Array.from({ length: DRIFTING_EMBLEMS }, (_, index) => {
    const flake = h("span", { class: "flake" }, emblem((index % 4) + 1));
    put(flake, { x: Math.random() * element.clientWidth, y: 0 });
    const fall = `${80 * Math.random() - 40}px ${element.clientHeight}px`;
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
