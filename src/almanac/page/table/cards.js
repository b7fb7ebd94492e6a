/**
 * The cards on the board. Given any table, it moves them there from wherever they are, so a move,
 * an undo, a redeal and a replay are all drawn in the same way.
 */

/** @import {Point, Step, Table} from "../types.js" */
/** @import {Cut} from "../art/card.js" */
/** @import {Layout, Spot} from "./layout.js" */

import { cardFace } from "../art/card.js";
import { fill, h, put } from "../lib/dom.js";
import { overFrames } from "../lib/frames.js";
import { animateJourneys } from "./journeys.js";
import { fanOut, offsetFrom, widthAt } from "./layout.js";
import { fly, halt, isMoving, mayMove, pixels } from "./motion.js";

/**
 * `look` is how it was last drawn, so that what has not changed is left alone.
 * @typedef {{face: string, element: HTMLElement, pile: string, depth: number, at: Point,
 *   offset: Point, width: number, look: string}} Card
 */
/** @typedef {{card: Card, was: Card | null, seen: Point}} Journey */
/**
 * @typedef {object} Motion
 * @property {boolean} [still] Draw it at once.
 * @property {string[]} [gather] These piles go back through the stock.
 * @property {Step[]} [steps] The moves that led here, so that their cards fly in turn.
 */

/**
 * So many top cards of an unfanned pile may be lifted or in the air, so the card beneath them is
 * drawn too. Deeper ones are not.
 */
const MOST_IN_FLIGHT = 1;
/** Of each pile that is gathered, only so many are seen to go. */
const MOST_DISMISSED = 1;
/** Of the cards that a pile gains from the stock at once, only so many are seen to come. */
const MOST_DEALT = 1;
const FACES_IN_A_FRAME = 24;

/** The elements of the face-up cards, which it keeps in their piles and animates. */
export class Cards {
  /**
   * Bottom first, by pile.
   * @type {Record<string, Card[]>}
   */
  piles = {};
  /**
   * How to draw each face that is still to be drawn.
   * @type {Map<HTMLElement, () => void>}
   */
  #undrawn = new Map();
  #board;
  #holders;

  /**
   * @param {HTMLElement} board
   * @param {Record<string, HTMLElement>} holders
   */
  constructor(board, holders) {
    this.#board = board;
    this.#holders = holders;
  }

  /** Return where each card that is in the air or in the hand is seen just now, by its element. */
  seenPositions() {
    const elements = Object.values(this.piles).flatMap((cards) =>
      cards.map((card) => card.element),
    );
    const restless = elements.filter((element) => element.style.translate || isMoving(element));
    return new Map(restless.map((element) => [element, this.#seenAt(element)]));
  }

  /**
   * Move the cards to where this table has them, adding and removing cards as needed.
   * @param {Table} table
   * @param {Layout} layout
   * @param {Motion} motion
   * @param {Map<HTMLElement, Point>} seenPositions
   */
  show(table, layout, motion, seenPositions) {
    const lifted = this.#takeOff(table, motion);
    const gathered = lifted.filter(({ pile }) => motion.gather?.includes(pile));
    const reusable = lifted.filter((card) => !gathered.includes(card));
    const journeys = Object.keys(table.piles).flatMap((id) =>
      this.#fillPile(id, table, layout, reusable),
    );
    this.#drawWaitingFaces(motion);
    for (const journey of journeys) {
      journey.seen = seenPositions.get(journey.card.element) ?? journey.seen;
      journey.card.element.style.translate = "";
      halt(journey.card.element);
    }
    const animate = !motion.still && mayMove();
    const loose = [...gathered, ...reusable];
    for (const [index, card] of loose.entries()) {
      const isOnTop = loose[index + MOST_DISMISSED]?.pile !== card.pile;
      this.#returnToStock(card, layout.spots.stock.box, animate && isOnTop);
    }
    if (animate) animateJourneys(journeys, motion, loose.length > 0);
  }

  /**
   * Glide cards that were dragged back to their places.
   * @param {Card[]} cards
   */
  putBack(cards) {
    for (const { element, at, depth } of cards.filter((card) => card.element.style.translate)) {
      const from = offsetFrom(this.#seenAt(element), at);
      element.style.translate = "";
      if (mayMove()) fly(element, { from, depth });
    }
  }

  /**
   * Draw these cards so far from their places, as a drag does.
   * @param {Card[]} cards
   * @param {Point} by
   */
  carry(cards, by) {
    for (const { element } of cards) {
      halt(element);
      element.style.translate = pixels(by);
    }
  }

  /**
   * Take off each pile the cards that no longer belong there, and return them.
   * @param {Table} table
   * @param {Motion} motion
   */
  #takeOff(table, { gather }) {
    return Object.entries(this.piles).flatMap(([id, cards]) => {
      const faces = gather?.includes(id) ? [] : table.piles[id].cards;
      const differs = cards.findIndex((card, depth) => card.face !== faces[depth]);
      return differs < 0 ? [] : cards.splice(differs);
    });
  }

  /**
   * Complete a pile, with loose cards or else from the stock, and return the journeys of those that
   * move.
   * @param {string} pile
   * @param {Table} table
   * @param {Layout} layout
   * @param {Card[]} loose
   * @returns {Journey[]}
   */
  #fillPile(pile, table, layout, loose) {
    const faces = table.piles[pile].cards;
    const spot = layout.spots[pile];
    const offsets = fanOut(spot, faces.length, layout.width);
    const settled = this.piles[pile]?.length ?? faces.length;
    this.piles[pile] ??= [];
    return faces.flatMap((face, depth) => {
      const staying = this.piles[pile].at(depth);
      const was = staying ?? withdraw(loose, face);
      const element = was?.element ?? h("span", { class: "card", "data-card": face });
      const offset = offsets[depth];
      const at = { x: spot.box.x + offset.x, y: spot.box.y + offset.y };
      const isDeep =
        depth + MOST_IN_FLIGHT < Math.min(settled, faces.length - 1) + (spot.fan ? 1 : 0);
      const shown = isDeep ? partShownWhenCovered(spot) : "whole";
      const look = `${spot.cut ?? layout.cut} ${shown}`;
      const card = { face, element, pile, depth, at, offset, width: widthAt(layout, pile), look };
      this.piles[pile][depth] = card;
      if (!staying) this.#holders[pile].append(element);
      const isBuried = !was && depth < faces.length - MOST_DEALT;
      if (look !== was?.look) this.#drawFace(card, isBuried);
      if (!isSamePoint(offset, was?.offset)) put(element, offset);
      element.classList.toggle("flush", depth > 0 && !spot.fan);
      element.classList.toggle("covered", spot.fan === "down" && depth < faces.length - 1);
      // A long pile that closes up a little is not worth an animation for each card.
      if (isBuried) return [];
      if (staying && (isSamePoint(staying.at, at) || (spot.topOnly && spot.handle && isDeep)))
        return [];
      return { card, was, seen: was?.at ?? layout.spots.stock.box };
    });
  }

  /**
   * Draw a card's face now, or if it can wait, hide the card and leave that to `#drawWaitingFaces`.
   * @param {Card} card
   * @param {boolean} canWait
   */
  #drawFace({ element, face, look }, canWait) {
    const [cut, shown] = /** @type {[Cut, string]} */ (look.split(" "));
    const draw = () => {
      this.#undrawn.delete(element);
      element.hidden = false;
      fill(element, shown !== "nothing" && cardFace(face, cut, shown === "whole"));
    };
    element.hidden = canWait;
    if (canWait) this.#undrawn.set(element, draw);
    else draw();
  }

  /**
   * Draw the faces that were left for later, over several frames if they are many. A redeal that is
   * taken back brings some two hundred cards at once.
   * @param {Motion} motion
   */
  #drawWaitingFaces({ still }) {
    const jobs = [...this.#undrawn.keys()].map((element) => () => this.#undrawn.get(element)?.());
    if (still || jobs.length <= FACES_IN_A_FRAME) for (const job of jobs) job();
    else overFrames(jobs.reverse(), FACES_IN_A_FRAME);
  }

  /**
   * Remove a card's element, after flying it back into the stock if that is to be seen.
   * @param {Card} card
   * @param {Point} stock
   * @param {boolean} animate
   */
  #returnToStock({ element, at, depth }, stock, animate) {
    if (!animate) return element.remove();
    halt(element);
    element.removeAttribute("data-card");
    element.classList.add("leaving");
    put(this.#board.appendChild(element), stock);
    const flight = fly(element, { from: offsetFrom(at, stock), depth, turn: "down" });
    flight.onfinish = () => element.remove();
  }

  /**
   * Return where on the board a card is seen just now, even in flight.
   * @param {HTMLElement} element
   */
  #seenAt(element) {
    const card = element.getBoundingClientRect();
    const board = this.#board.getBoundingClientRect();
    const x = card.x + (card.width - element.offsetWidth) / 2;
    return offsetFrom({ x, y: card.y + (card.height - element.offsetHeight) / 2 }, board);
  }
}

/**
 * Return how much of a covered card is drawn at this spot: nothing, its index, or the whole.
 * @param {Spot} spot
 */
function partShownWhenCovered({ fan, topOnly }) {
  if (!fan) return "nothing";
  return topOnly ? "index" : "whole";
}

/**
 * Remove the first card with this face from the list and return it, or return null.
 * @param {Card[]} loose
 * @param {string} face
 */
function withdraw(loose, face) {
  const index = loose.findIndex((card) => card.face === face);
  return index < 0 ? null : loose.splice(index, 1)[0];
}

/**
 * @param {Point} point
 * @param {Point} [other]
 */
const isSamePoint = (point, other) => point.x === other?.x && point.y === other.y;
