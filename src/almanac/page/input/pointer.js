/** Taps and drags, by mouse, finger or pen. */

/** @import {Box, Grip, Point} from "../types.js" */
/** @import {Stage} from "../stage/stage.js" */
/** @import {Card} from "../table/cards.js" */
/** @import {Hand} from "./hand.js" */

import { forEachPossible } from "../play/choices.js";
import { DOUBLE_MS, ECHO_MS } from "../shell/strays.js";
import { cardBox, offsetFrom } from "../table/layout.js";

/** A press that strays less than this, in pixels, lifts nothing. */
const DRAG_START = 7;
/** One that never strays further than this is a tap all the same. */
const TAP_SLACK = 18;

/** @typedef {{pointer: number, grip: Grip, cards: Card[], start: Point, strayed: number}} Press */

/** Turns presses on the board into taps, drags and drops. */
export class PointerInput {
  /** @type {Press | null} */
  #press = null;
  #releasedAt = -Infinity;
  #lastPlayed = { source: "", time: -Infinity };
  #stage;
  #hand;

  /**
   * @param {Stage} stage
   * @param {Hand} hand
   */
  constructor(stage, hand) {
    this.#stage = stage;
    this.#hand = hand;
    const { board, game } = stage;
    const options = { signal: game.closed };
    addEventListener("pointerdown", (event) => this.#down(event), options);
    board.element.addEventListener("click", (event) => this.#click(event));
    board.element.addEventListener("contextmenu", (event) => event.preventDefault());
    addEventListener("pointermove", (event) => this.#move(event), options);
    addEventListener("pointerup", (event) => this.#up(event), options);
    addEventListener(
      "pointercancel",
      ({ pointerId }) => pointerId === this.#press?.pointer && this.#cancel(),
      options,
    );
    for (const name of ["blur", "resize"]) addEventListener(name, () => this.#cancel(), options);
    addEventListener("keydown", ({ key }) => key === "Escape" && this.#cancel(), options);
    game.moved.listen(() => this.#keepOrCancelDrag());
  }

  /**
   * Begin a press on a pile. A second finger starts a pinch, so it calls off the first.
   * @param {PointerEvent} event
   */
  #down(event) {
    this.#cancel();
    const { board, isReplaying, scrolling } = this.#stage;
    if (!pileOf(event) || event.button !== 0 || !event.isPrimary || isReplaying) return;
    if (scrolling.isStoppedBy(event)) return;
    const start = this.#pointOf(event);
    const grip = board.gripAt(start);
    if (!grip) return;
    // The card under the pointer may be moved or redrawn before it is released.
    board.element.setPointerCapture(event.pointerId);
    const cards = grip.count <= board.mostHeld(grip.source) ? board.gripped(grip) : [];
    this.#press = { pointer: event.pointerId, grip, cards, start, strayed: 0 };
    // A tangled run or dig is worked out while the finger is still down.
    const isDown = () => this.#press?.grip === grip;
    if (cards.length > 1) forEachPossible(this.#stage.game.position, grip, () => {}, isDown);
  }

  /**
   * Carry the pressed cards with the pointer, once it has moved far enough for a drag.
   * @param {PointerEvent} event
   */
  #move(event) {
    const press = this.#press;
    if (press?.pointer !== event.pointerId) return;
    if (event.pointerType === "mouse" && !event.buttons) return this.#cancel();
    const by = offsetFrom(this.#pointOf(event), press.start);
    press.strayed = Math.max(press.strayed, Math.hypot(by.x, by.y));
    if (!this.#isDragging) return;
    if (press.strayed > TAP_SLACK && this.#hand.grip !== press.grip) this.#hand.hold(press.grip);
    this.#stage.board.cards.carry(press.cards, by);
  }

  /**
   * End the press, as a tap or as a drag.
   * @param {PointerEvent} event
   */
  #up(event) {
    this.#releasedAt = event.timeStamp;
    const press = this.#press;
    if (press?.pointer !== event.pointerId) return;
    this.#press = null;
    if (press.strayed <= TAP_SLACK) this.#tap(press.grip, event.timeStamp);
    else this.#endDrag(press, event);
    this.#putCardsBack();
  }

  /**
   * Drop the cards that were dragged. A drag that lifted none plays nothing, except that a mouse
   * may slide within the pile that it clicks, as on any button.
   * @param {Press} press
   * @param {PointerEvent} release
   */
  #endDrag(press, release) {
    const { board, player } = this.#stage;
    const { grip, cards, start } = press;
    const end = this.#pointOf(release);
    this.#lastPlayed.source = "";
    if (cards.length) this.#drop(press, offsetFrom(end, start));
    else if (release.pointerType === "mouse" && board.gripAt(end)?.source === grip.source)
      this.#tap(grip, release.timeStamp);
    else if (grip.count > board.mostHeld(grip.source)) player.refuseCovered(grip);
  }

  /**
   * Act on a tap: play the cards, spread a closed-up pile, or refuse a covered card. The second tap
   * of a double tap is ignored.
   * @param {Grip} grip
   * @param {number} time
   */
  #tap(grip, time) {
    const { source } = grip;
    const { game, board, player } = this.#stage;
    const isDouble = source === this.#lastPlayed.source && time - this.#lastPlayed.time < DOUBLE_MS;
    if (isDouble && source !== "stock") return;
    // In the closed-up part of a pile, no finger could tell one card from the next.
    if (!this.#hand.grip && board.isClosedUp(grip)) return board.spreadWanted.send(source);
    if (!this.#hand.grip && grip.count > board.mostHeld(source)) return player.refuseCovered(grip);
    const before = game.at;
    this.#hand.activate(grip);
    if (game.at !== before) this.#lastPlayed = { source, time };
  }

  /**
   * Act on a click that came with no press, as those of screen readers and voice control do.
   * @param {MouseEvent} event
   */
  #click(event) {
    const source = pileOf(event);
    const isEcho = event.detail > 0 && event.timeStamp - this.#releasedAt < ECHO_MS;
    if (source && !isEcho && !this.#stage.isReplaying) this.#hand.activate({ source, count: 1 });
  }

  /**
   * Offer the dragged cards to each place that they overlap, the most covered first.
   * @param {Press} press
   * @param {Point} by
   */
  #drop({ grip, cards: [{ at }] }, by) {
    const { board, player } = this.#stage;
    const { spots, width } = board.layout;
    const card = cardBox(at.x + by.x, at.y + by.y, width);
    const cover = (/** @type {string} */ id) => overlap(card, spots[id].box);
    const least = Math.min(0.25, cover(grip.source));
    const targets = Object.keys(spots)
      .filter((id) => id !== grip.source && cover(id) > least)
      .sort((a, b) => cover(b) - cover(a));
    this.#hand.hold(null);
    if (targets.length) player.drop(grip, targets);
  }

  /**
   * After the table has changed, go on with a drag if it still holds the same cards, or else cancel
   * it.
   */
  #keepOrCancelDrag() {
    const press = this.#press;
    if (!press || !this.#isDragging) return;
    const cards = this.#stage.board.gripped(press.grip);
    if (cards[0]?.element === press.cards[0].element) press.cards = cards;
    else this.#cancel();
  }

  /** Call off the press, if there is one, and put its cards back. */
  #cancel() {
    if (!this.#press) return;
    this.#press = null;
    this.#hand.hold(null);
    this.#putCardsBack();
  }

  /** Glide back every card that is out of place, except those now being dragged. */
  #putCardsBack() {
    const { cards } = this.#stage.board;
    const carried = this.#press?.cards.map((card) => card.element) ?? [];
    cards.putBack(
      Object.values(cards.piles)
        .flat()
        .filter((card) => !carried.includes(card.element)),
    );
  }

  get #isDragging() {
    return this.#press !== null && this.#press.cards.length > 0 && this.#press.strayed > DRAG_START;
  }

  /**
   * Return where an event happened, from the board's top left corner.
   * @param {PointerEvent} event
   */
  #pointOf({ clientX, clientY }) {
    return offsetFrom(
      { x: clientX, y: clientY },
      this.#stage.board.element.getBoundingClientRect(),
    );
  }
}

/**
 * Return the id of the pile that an event happened on, if it was on one.
 * @param {Event} event
 */
export function pileOf({ target }) {
  return target instanceof Element
    ? target.closest("[data-pile]")?.getAttribute("data-pile")
    : null;
}

/**
 * Return the share of a card that lies over a box, from 0 to 1.
 * @param {Box} card
 * @param {Box} box
 */
function overlap(card, box) {
  const across = Math.min(card.x + card.width, box.x + box.width) - Math.max(card.x, box.x);
  const down = Math.min(card.y + card.height, box.y + box.height) - Math.max(card.y, box.y);
  return (Math.max(0, across) * Math.max(0, down)) / (card.width * card.height);
}
