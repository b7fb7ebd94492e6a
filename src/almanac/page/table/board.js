/** The table as it is seen: piles, cards, plaque and labels, and the marks put on them. */

/** @import {Arrow} from "../play/gestures.js" */
/** @import {Grip, Point, Setting, Table} from "../types.js" */
/** @import {Motion} from "./cards.js" */
/** @import {Layout} from "./layout.js" */

import { currentLook } from "../art/looks.js";
import { icon } from "../art/sprites.js";
import { fill, h, put, refill, svg } from "../lib/dom.js";
import { t } from "../lib/language.js";
import { Signal } from "../lib/signal.js";
import { arrowToDraw, mostHeld } from "../play/choices.js";
import { describePile, describeStock } from "../play/speech.js";
import { settings } from "../store/settings.js";
import { Cards } from "./cards.js";
import { FAMILIES } from "./families.js";
import { arrow, cornerLabel, inlay, slot, stockFace } from "./fittings.js";
import { stagger } from "./journeys.js";
import { cardBox, gripAt, INDEX, leastHeight, widthAt } from "./layout.js";
import { mayMove, paced } from "./motion.js";

/** The element that shows a table, and can light its piles and draw a hint's arrow. */
export class Board {
  /**
   * Sent with a pile that the player wants to see spread out.
   * @type {Signal<string>}
   */
  spreadWanted = new Signal();
  /**
   * Sent whenever the board shows a different table.
   * @type {Signal}
   */
  shown = new Signal();
  element = h("div", { class: "board", role: "group", "aria-label": t("Table") });
  /** @type {Record<string, HTMLElement>} */
  piles = { stock: pileButton("stock", "stock") };
  cards = new Cards(this.element, this.piles);
  #plaque = h("div", { class: "plaque" });
  #inlay = svg("svg", { class: "inlay", "aria-hidden": "true" });
  #arrow = svg("svg", { class: "arrow", "aria-hidden": "true" });
  /** @type {Record<string, HTMLElement>} */
  #labels = {};
  /** @type {Record<string, HTMLElement>} */
  #spreaders = {};
  /** @type {Arrow | null} */
  #pointedAt = null;
  /**
   * The last table of a manoeuvre that is being shown move by move, and the timer for its next.
   * @type {{last: Table, timer: number} | null}
   */
  #underWay = null;
  /** @type {string | null} */
  #stockShows = null;
  /** @type {Table | null} */
  #described = null;
  #family;

  /**
   * @param {Setting} setting
   * @param {Table} table
   */
  constructor(setting, table) {
    this.#family = FAMILIES[setting.family];
    this.element.dataset.family = setting.family;
    this.setting = setting;
    this.table = table;
    this.layout = this.#measure();
    this.piles.stock.tabIndex = 0;
    for (const place of setting.places) {
      const { id, role, name } = place;
      this.piles[id] = pileButton(id, role, slot(place, setting, this.#family.seasons));
      if (role !== "foundation") this.#spreaders[id] = this.#spreadButton(id, name);
      else if (this.#family.seasons) this.#labels[id] = blankLabel();
    }
    const parts = [this.#labels, this.piles, this.#spreaders].flatMap(Object.values);
    this.element.append(this.#inlay, this.#plaque, ...parts, this.#arrow);
  }

  /**
   * Lay the board out for a table, and move the cards there.
   * @param {Table} table
   * @param {Motion} motion
   */
  show(table, motion = {}) {
    clearTimeout(this.#underWay?.timer);
    this.#underWay = null;
    const seenPositions = this.cards.seenPositions();
    const before = this.layout;
    const redealt = table.status.pass !== this.table.status.pass;
    const isNew = table !== this.table;
    if (isNew) this.#pointedAt = null;
    this.table = table;
    this.layout = this.#measure();
    this.#arrange(before);
    this.#updateLabels();
    this.cards.show(
      table,
      this.layout,
      { gather: redealt ? this.#gathered : undefined, ...motion },
      seenPositions,
    );
    this.point(this.#pointedAt);
    if (isNew) this.shown.send();
  }

  /**
   * Show these tables one after another, quickly. Without animation, show only the last.
   * @param {Table[]} tables
   */
  showInTurn(tables, pace = paced(1.6 * stagger(tables.length))) {
    const last = tables[tables.length - 1];
    this.show(mayMove() ? tables[0] : last);
    if (this.table === last) return;
    this.#underWay = {
      last,
      timer: setTimeout(() => this.showInTurn(tables.slice(1), pace), pace),
    };
  }

  /** Skip to the last of the tables that are being shown in turn, if any are. */
  catchUp() {
    if (this.#underWay) this.show(this.#underWay.last);
  }

  /** Draw the same table again, after the board's size or the settings have changed. */
  refit() {
    if (JSON.stringify(this.#measure()) !== JSON.stringify(this.layout)) {
      this.show(this.#underWay?.last ?? this.table, { still: true });
      return;
    }
    this.#updateLabels();
    this.point(this.#pointedAt);
  }

  /**
   * Light a move's cards and places and draw its arrow. With null, clear them.
   * @param {Arrow | null} advised
   */
  point(advised) {
    this.#pointedAt = advised;
    const step = advised && arrowToDraw(advised, this.setting, settings.wholeRuns);
    this.mark("hint-from", step ? [step.source] : []);
    this.mark("hint-to", step ? [step.target] : []);
    this.markCards("advised", step);
    if (!step?.target) return refill(this.#arrow);
    const from = this.#boxOf(step.source, step.count);
    refill(this.#arrow, ...arrow(from, this.#boxOf(step.target, 1)));
  }

  /**
   * Give a class to these piles and no others.
   * @param {string} name
   * @param {string[]} ids
   */
  mark(name, ids) {
    for (const [id, pile] of Object.entries(this.piles)) {
      pile.classList.toggle(name, ids.includes(id));
    }
  }

  /**
   * Give a class to these cards and no others.
   * @param {string} name
   * @param {Grip | null} grip
   */
  markCards(name, grip) {
    for (const card of this.element.querySelectorAll(`.card.${name}`)) card.classList.remove(name);
    for (const card of grip ? this.gripped(grip) : []) card.element.classList.add(name);
  }

  /**
   * Mark the top cards of these piles as able to go home, in a family that shows that.
   * @param {string[]} ids
   */
  markPlayable(ids) {
    this.mark("playable", this.#family.marksPlayable ? ids : []);
  }

  /**
   * Return the board's cards that a grip holds, the lowest-lying first.
   * @param {Grip} grip
   */
  gripped({ source, count }) {
    return this.cards.piles[source]?.slice(-count) ?? [];
  }

  /**
   * Return how many cards may be lifted from a pile at once.
   * @param {string} source
   */
  mostHeld(source) {
    return mostHeld(this.setting, this.table, source, settings.wholeRuns);
  }

  /**
   * Return the cards that a press at this point takes hold of, or null. It goes by where cards lie,
   * not where they are seen, so one that is gliding past never catches a tap meant for another
   * pile.
   * @param {Point} point
   * @returns {Grip | null}
   */
  gripAt(point) {
    this.catchUp();
    return gripAt(this.layout, this.#sizes, point);
  }

  /**
   * Return whether too little shows of the lowest of these cards for it to be read.
   * @param {Grip} grip
   */
  isClosedUp(grip) {
    const [lowest, next] = this.gripped(grip);
    const { step = 0 } = this.layout.spots[grip.source];
    return Boolean(next) && next.at.x - lowest.at.x + next.at.y - lowest.at.y < step - 0.1;
  }

  /**
   * Return the box of the card that is so many from the top of a place, or of the empty place.
   * @param {string} source
   * @param {number} count
   */
  #boxOf(source, count) {
    const { x, y } = this.gripped({ source, count })[0]?.at ?? this.layout.spots[source].box;
    return cardBox(x, y, widthAt(this.layout, source));
  }

  /**
   * Set the board's least height, which panels give way to, and return the layout for its size.
   * @returns {Layout}
   */
  #measure() {
    const width = this.element.clientWidth;
    const sizes = this.#sizes;
    this.element.style.minHeight = `${leastHeight(width, this.#family.least(sizes))}px`;
    const height = this.element.clientHeight;
    const room = {
      width,
      height,
      leftHanded: settings.leftHanded,
      largePrint: settings.largePrint,
    };
    return this.#family.layout(room, sizes);
  }

  /** The places whose cards go back to the stock in a redeal. */
  get #gathered() {
    return this.setting.places.flatMap(({ id, role }) => (role === this.#family.gathers ? id : []));
  }

  /** How many cards each place holds. */
  get #sizes() {
    const { piles } = this.table;
    return Object.fromEntries(Object.keys(piles).map((id) => [id, piles[id].cards.length]));
  }

  /**
   * Put the plaque, the piles, the labels and the handles where the layout has them.
   * @param {Layout} before
   */
  #arrange(before) {
    const { width, cut, spots, plaque, labels } = this.layout;
    if (width !== before.width || !this.element.style.getPropertyValue("--card-width")) {
      this.element.style.setProperty("--card-width", `${width}px`);
    }
    put(this.#plaque, plaque);
    refill(this.#inlay, inlay(this.layout.inlay, width * 0.14));
    for (const [id, pile] of Object.entries(this.piles)) {
      const { box, fan, step = 0, cut: own = cut } = spots[id];
      put(pile, box);
      const across = widthAt(this.layout, id);
      pile.style.setProperty("--card-width", across === width ? "" : `${across}px`);
      if (fan === "down")
        pile.style.setProperty("--index", Math.min(1, step / (INDEX[own] * width)).toFixed(3));
    }
    for (const [id, label] of Object.entries(this.#labels)) put(label, labels[id]);
    for (const [id, spreader] of Object.entries(this.#spreaders)) {
      const { handle, side = "" } = spots[id];
      spreader.dataset.side = side;
      spreader.hidden = !handle;
      if (handle) put(spreader, handle);
    }
  }

  /** Bring the plaque, the stock, and each pile's label and spoken name up to date. */
  #updateLabels() {
    const { table, setting, piles } = this;
    refill(this.#plaque, this.#family.plaque(table, setting));
    this.#showStock();
    for (const place of setting.places) {
      if (table.piles[place.id] === this.#described?.piles[place.id]) continue;
      piles[place.id].ariaLabel = describePile(place, table);
      piles[place.id].classList.toggle("finished", table.piles[place.id].finished);
      const label = this.#labels[place.id];
      if (label) refill(label, ...cornerLabel(place, table.piles[place.id]));
    }
    this.#described = table;
  }

  /**
   * Bring the stock's face up to date. A card's back is costly to draw, so from one draw to the
   * next only the numbers on it change.
   */
  #showStock() {
    const { status } = this.table;
    const { stock } = this.piles;
    const shows = status.draw === "deal" ? currentLook() : `${status.draw} ${status.pass}`;
    if (shows !== this.#stockShows)
      fill(stock, ...stockFace(status, this.setting, this.#family.hasPassOnStock));
    this.#stockShows = shows;
    const count = stock.querySelector(".count");
    if (count) refill(count, String(status.stock));
    const pass = stock.querySelector(".pass");
    if (pass)
      refill(pass, t("{pass} of {passes}", { pass: status.pass, passes: this.setting.passes }));
    stock.dataset.draw = status.draw;
    stock.ariaLabel = describeStock(status, this.setting);
  }

  /**
   * Return the button that asks for a pile to be spread out.
   * @param {string} id
   * @param {string} name
   */
  #spreadButton(id, name) {
    const onclick = () => this.spreadWanted.send(id);
    return h(
      "button",
      { class: "spreader", "aria-label": t("Spread {place}", { place: name }), onclick },
      icon("spread"),
    );
  }
}

/**
 * Return an empty label for a corner. Screen readers skip it, since the corner's name says as much.
 */
const blankLabel = () => h("div", { class: "corner", "aria-hidden": "true" });

/**
 * Return the button that holds a place's cards, with what it shows when it is empty.
 * @param {string} id
 * @param {string} role
 * @param {HTMLElement} [empty]
 */
function pileButton(id, role, empty) {
  return h("button", { class: `pile ${role}-place`, "data-pile": id, tabindex: -1 }, empty);
}
