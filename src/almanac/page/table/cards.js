/**
 * The cards on the board. Given any table, it moves them there from wherever they are, so a move,
 * an undo, a redeal and a replay are all drawn in the same way.
 */

/** @import {Cut} from "../art/card.js" */
/** @import {Point, Step, Table} from "../types.js" */
/** @import {Layout} from "./layout.js" */

import { cardFace } from "../art/card.js";
import { h, put } from "../lib/dom.js";
import { isFoundation } from "../play/choices.js";
import { travel } from "./journeys.js";
import { between, fanOut } from "./layout.js";
import { fly, halt, mayMove, pixels, turn } from "./motion.js";

/** @typedef {{face: string, element: HTMLElement, pile: string, depth: number, at: Point}} Card */
/** @typedef {{card: Card, was: Card | null, seen: Point}} Journey */
/**
 * @typedef {object} Motion
 * @property {boolean} [still] Draw it at once.
 * @property {boolean} [gather] The piles go back through the stock.
 * @property {Step[]} [steps] The moves that led here, so that their cards fly in turn.
 */

/**
 * What a card hides is not drawn, but only beneath so many, since they may still be in the air.
 */
const MOST_IN_FLIGHT = 2;

export class Cards {
  /** Bottom first, by pile. @type {Record<string, Card[]>} */
  piles = {};
  /** @type {Cut | null} */
  #cut = null;
  #board;
  #holders;

  /** @param {HTMLElement} board @param {Record<string, HTMLElement>} holders */
  constructor(board, holders) {
    this.#board = board;
    this.#holders = holders;
  }

  /** Where the cards that are in the air or in the hand are seen just now. */
  sightings() {
    const animations = this.#board.getAnimations({ subtree: true });
    const moving = new Set(
      animations.map(({ effect }) => /** @type {KeyframeEffect} */ (effect).target),
    );
    const elements = Object.values(this.piles).flatMap((cards) =>
      cards.map((card) => card.element),
    );
    const restless = elements.filter((element) => element.style.translate || moving.has(element));
    return new Map(restless.map((element) => [element, this.#seenAt(element)]));
  }

  /**
   * @param {Table} table
   * @param {Layout} layout
   * @param {Motion} motion
   * @param {Map<HTMLElement, Point>} sightings
   */
  show(table, layout, motion, sightings) {
    this.#recut(layout.cut);
    const loose = this.#lift(table, motion);
    const reusable = motion.gather ? [] : loose;
    const journeys = Object.keys(table.piles).flatMap((id) =>
      this.#lay(id, table, layout, reusable),
    );
    for (const journey of journeys) {
      journey.seen = sightings.get(journey.card.element) ?? journey.seen;
      journey.card.element.style.translate = "";
      halt(journey.card.element);
    }
    const animate = !motion.still && mayMove();
    for (const card of loose) this.#dismiss(card, layout.spots.stock.box, animate);
    if (animate) travel(journeys, motion, loose.length > 0);
  }

  /** Glide cards that were dragged back to their places. @param {Card[]} cards */
  putBack(cards) {
    for (const { element, at, depth } of cards.filter((card) => card.element.style.translate)) {
      const from = between(this.#seenAt(element), at);
      element.style.translate = "";
      if (mayMove()) fly(element, { from, delay: 0, depthBefore: depth, depth });
    }
  }

  /** @param {Card[]} cards @param {Point} by */
  carry(cards, by) {
    for (const { element } of cards) {
      halt(element);
      element.style.translate = pixels(by);
    }
  }

  /**
   * Take off each pile the cards that no longer belong there.
   * @param {Table} table
   * @param {Motion} motion
   */
  #lift(table, { gather }) {
    return Object.entries(this.piles).flatMap(([id, cards]) => {
      const faces = gather && !isFoundation(id) ? [] : table.piles[id].cards;
      const differs = cards.findIndex((card, depth) => card.face !== faces[depth]);
      return differs < 0 ? [] : cards.splice(differs);
    });
  }

  /**
   * Complete a pile, with loose cards or else from the stock, and list the cards that move.
   * @param {string} pile
   * @param {Table} table
   * @param {Layout} layout
   * @param {Card[]} loose
   * @returns {Journey[]}
   */
  #lay(pile, table, layout, loose) {
    const [faces, spot] = [table.piles[pile].cards, layout.spots[pile]];
    const { offsets } = fanOut(spot, faces.length, layout.width);
    const settled = this.piles[pile]?.length ?? faces.length;
    this.piles[pile] ??= [];
    return faces.flatMap((face, depth) => {
      const staying = this.piles[pile].at(depth);
      const was = staying ?? withdraw(loose, face);
      const element = was?.element ?? cardElement(face, layout.cut);
      const offset = offsets[depth];
      const at = { x: spot.box.x + offset.x, y: spot.box.y + offset.y };
      const card = { face, element, pile, depth, at };
      this.piles[pile][depth] = card;
      if (!staying) this.#holders[pile].append(element);
      put(element, offset);
      const above = depth + MOST_IN_FLIGHT < settled ? offsets[depth + MOST_IN_FLIGHT] : null;
      element.classList.toggle("covered", above !== null && spot.topOnly === true);
      element.classList.toggle("buried", above !== null && !above.x && !above.y);
      element.classList.toggle("flush", depth > 0 && !offset.x && !offset.y);
      if (staying && staying.at.x === at.x && staying.at.y === at.y) return [];
      return { card, was, seen: was?.at ?? layout.spots.stock.box };
    });
  }

  /**
   * Send a card back into the stock.
   * @param {Card} card
   * @param {Point} stock
   * @param {boolean} animate
   */
  #dismiss({ element, at, depth }, stock, animate) {
    if (!animate) return element.remove();
    halt(element);
    element.removeAttribute("data-card");
    element.classList.add("leaving");
    put(this.#board.appendChild(element), stock);
    turn(element, "down", 0);
    const flight = fly(element, { from: between(at, stock), delay: 0, depthBefore: depth, depth });
    flight.onfinish = () => element.remove();
  }

  /** @param {Cut} cut */
  #recut(cut) {
    if (cut === this.#cut) return;
    this.#cut = cut;
    for (const { element, face } of Object.values(this.piles).flat()) {
      element.replaceChildren(cardFace(face, cut));
    }
  }

  /** @param {HTMLElement} element */
  #seenAt(element) {
    const [card, board] = [element.getBoundingClientRect(), this.#board.getBoundingClientRect()];
    const x = card.x + (card.width - element.offsetWidth) / 2;
    return between({ x, y: card.y + (card.height - element.offsetHeight) / 2 }, board);
  }
}

/** @param {Card[]} loose @param {string} face */
function withdraw(loose, face) {
  const index = loose.findIndex((card) => card.face === face);
  return index < 0 ? null : loose.splice(index, 1)[0];
}

/** @param {string} face @param {Cut} cut */
const cardElement = (face, cut) =>
  h("span", { class: "card", "data-card": face }, cardFace(face, cut));
