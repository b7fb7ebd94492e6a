/** The table as it is seen: piles, cards, plaque and labels, and the marks put on them. */

/** @import {Family, Grip, Point, Setting, Step, Table} from "../types.js" */
/** @import {Motion} from "./cards.js" */
/** @import {Layout} from "./layout.js" */

import { icon } from "../art/sprites.js";
import { h, put, refill, svg } from "../lib/dom.js";
import { Signal } from "../lib/signal.js";
import { describePile, describeStock } from "../play/speech.js";
import { settings } from "../store/settings.js";
import { Cards } from "./cards.js";
import { FAMILIES } from "./families.js";
import { arrow, cornerLabel, inlay, slot, stockFace } from "./fittings.js";
import { cardBox, contains, fanOut, grown } from "./layout.js";

export class Board {
  /** Sent with a pile that the player wants to see spread out. @type {Signal<string>} */
  spreadWanted = new Signal();
  element = h("div", { class: "board", role: "group", "aria-label": "Table" });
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
  /** @type {Step | null} */
  #pointedAt = null;
  #family;

  /** @param {Family} family @param {Setting} setting @param {Table} table */
  constructor(family, setting, table) {
    this.#family = FAMILIES[family];
    this.setting = setting;
    this.table = table;
    this.layout = this.#measure();
    this.piles.stock.tabIndex = 0;
    for (const place of setting.places) {
      const { id, role, name } = place;
      this.piles[id] = pileButton(id, role, slot(place, setting, this.#family.seasons));
      if (role !== "foundation") this.#spreaders[id] = this.#spreader(id, name);
      else if (this.#family.seasons) this.#labels[id] = blankLabel();
    }
    const parts = [this.#labels, this.piles, this.#spreaders].flatMap(Object.values);
    this.element.append(this.#inlay, this.#plaque, ...parts, this.#arrow);
  }

  /** @param {Table} table @param {Motion} motion */
  show(table, motion = {}) {
    const sightings = this.cards.sightings();
    const redealt = table.status.pass_number !== this.table.status.pass_number;
    if (table !== this.table) this.#pointedAt = null;
    this.table = table;
    this.layout = this.#measure();
    this.#arrange();
    this.#describe();
    this.cards.show(table, this.layout, { gather: redealt, ...motion }, sightings);
    this.point(this.#pointedAt);
  }

  /** Draw the same table again, for a board whose size or settings have changed. */
  refit() {
    if (JSON.stringify(this.#measure()) !== JSON.stringify(this.layout)) {
      this.show(this.table, { still: true });
    }
  }

  /** Show a move that could be made, or none. @param {Step | null} step */
  point(step) {
    this.#pointedAt = step;
    this.mark("hint-from", step ? [step.source] : []);
    this.mark("hint-to", step ? [step.target] : []);
    this.markCards("advised", step);
    if (!step?.target) return refill(this.#arrow);
    const from = this.#boxOf(step.source, step.count);
    refill(this.#arrow, ...arrow(from, this.#boxOf(step.target, 1)));
  }

  /** Give a class to these piles and no others. @param {string} name @param {string[]} ids */
  mark(name, ids) {
    for (const [id, pile] of Object.entries(this.piles)) {
      pile.classList.toggle(name, ids.includes(id));
    }
  }

  /** Give a class to these cards and no others. @param {string} name @param {Grip | null} grip */
  markCards(name, grip) {
    for (const card of this.element.querySelectorAll(`.card.${name}`)) card.classList.remove(name);
    for (const card of grip ? this.gripped(grip) : []) card.element.classList.add(name);
  }

  /** @param {Grip} grip */
  gripped({ source, count }) {
    return this.cards.piles[source]?.slice(-count) ?? [];
  }

  /** How many cards may be lifted from a pile at once. @param {string} source */
  mostHeld(source) {
    const isRun = this.setting.runs && this.piles[source].matches(".pile-place");
    return isRun ? this.cards.piles[source].length : 1;
  }

  /**
   * What a press takes hold of. It goes by where cards lie, not where they are seen, so one that is
   * gliding past never catches a tap meant for another pile.
   * @param {Point} point
   * @returns {Grip | null}
   */
  gripAt(point) {
    const { spots } = this.layout;
    const source = Object.keys(spots).find((id) => contains(grown(spots[id].box, 1), point));
    if (!source) return null;
    const cards = this.gripped({ source, count: this.mostHeld(source) });
    const depth = cards.findLastIndex(({ at }) => at.x <= point.x && at.y <= point.y);
    return { source, count: depth < 0 ? 1 : cards.length - depth };
  }

  /** @param {string} source @param {number} count */
  #boxOf(source, count) {
    const { x, y } = this.gripped({ source, count })[0]?.at ?? this.layout.spots[source].box;
    return cardBox(x, y, this.layout.width);
  }

  /** @returns {Layout} */
  #measure() {
    const { clientWidth: width, clientHeight: height } = this.element;
    const sizes = Object.entries(this.table.piles).map(([id, pile]) => [id, pile.cards.length]);
    const room = { width, height, leftHanded: settings.leftHanded };
    return this.#family.layout(room, Object.fromEntries(sizes));
  }

  #arrange() {
    const { width, spots, plaque, labels } = this.layout;
    this.element.style.setProperty("--card-width", `${width}px`);
    put(this.#plaque, plaque);
    refill(this.#inlay, inlay(this.layout.inlay, width * 0.14));
    for (const [id, pile] of Object.entries(this.piles)) put(pile, spots[id].box);
    for (const [id, label] of Object.entries(this.#labels)) put(label, labels[id]);
    for (const [id, spreader] of Object.entries(this.#spreaders)) {
      const { box, fan } = spots[id];
      const size = this.table.piles[id].cards.length;
      spreader.hidden = !fanOut(spots[id], size, width).squeezed;
      spreader.dataset.fan = fan;
      const [x, y] = fan === "right" ? [0, box.height] : [width / 2, 0];
      put(spreader, { x: box.x + x, y: box.y + y });
    }
  }

  #describe() {
    const { table, setting, piles } = this;
    refill(this.#plaque, this.#family.plaque(table, setting));
    refill(piles.stock, ...stockFace(table.status, setting));
    piles.stock.dataset.draw = table.status.draw;
    piles.stock.ariaLabel = describeStock(table.status, setting);
    for (const place of setting.places) {
      piles[place.id].ariaLabel = describePile(place, table);
      const label = this.#labels[place.id];
      if (label) refill(label, ...cornerLabel(place, table.piles[place.id]));
    }
  }

  /** @param {string} id @param {string} name */
  #spreader(id, name) {
    const onclick = () => this.spreadWanted.send(id);
    return h(
      "button",
      { class: "spreader", "aria-label": `Spread ${name}`, onclick },
      icon("spread"),
    );
  }
}

/** Hidden from screen readers, since the corner's own name says as much. */
const blankLabel = () => h("div", { class: "corner", "aria-hidden": "true" });

/** @param {string} id @param {string} role @param {HTMLElement} [empty] */
function pileButton(id, role, empty) {
  return h("button", { class: `pile ${role}-place`, "data-pile": id, tabindex: -1 }, empty);
}
