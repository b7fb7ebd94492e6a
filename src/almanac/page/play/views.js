/** What the engine has said of each position of a game, kept so that undo waits for nothing. */

/** @import {Grip, Manoeuvre, View} from "../types.js" */
/** @import {Game} from "./game.js" */

import { getView } from "../engine/questions.js";

/** @typedef {{view: View | null, lifts: Map<string, Manoeuvre[] | null>}} Slot Null is on its way. */

export class Views {
  /** By the number of moves played. @type {(Slot | undefined)[]} */
  #slots = [];
  #game;

  /** @param {Game} game @param {number} at @param {View} view */
  constructor(game, at, view) {
    this.#game = game;
    this.#slots[at] = { view, lifts: new Map() };
    this.fetch();
  }

  get current() {
    return this.#slots[this.#game.at]?.view ?? null;
  }

  /** @param {number} moves */
  forgetAfter(moves) {
    this.#slots.length = moves + 1;
  }

  async fetch() {
    const { at, record, closed, failed } = this.#game;
    if (this.#slots[at]) return;
    /** @type {Slot} */
    const slot = { view: null, lifts: new Map() };
    this.#slots[at] = slot;
    try {
      slot.view = await getView(record, closed);
    } catch (error) {
      if (this.#slots[at] === slot) this.#slots[at] = undefined;
      if (!closed.aborted) failed.send(/** @type {Error} */ (error));
    }
    this.#tell(slot);
  }

  /** @param {Grip} lift */
  manoeuvresFor(lift) {
    const { at, record, closed } = this.#game;
    const [slot, key] = [this.#slots[at], `${lift.source}x${lift.count}`];
    if (slot && !slot.lifts.has(key)) {
      slot.lifts.set(key, null);
      getView({ ...record, lift }, closed)
        .catch(() => null)
        .then((view) => {
          slot.lifts.set(key, view?.manoeuvres ?? []);
          this.#tell(slot);
        });
    }
    return slot?.lifts.get(key) ?? null;
  }

  /** @param {Slot} slot */
  #tell({ view }) {
    if (view && view === this.current && !this.#game.closed.aborted) this.#game.viewed.send();
  }
}
