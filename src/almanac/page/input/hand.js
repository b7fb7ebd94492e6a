/** The cards that the player holds, by drag or by picking them up, and the places lit for them. */

/** @import {Grip} from "../types.js" */
/** @import {Stage} from "../stage/stage.js" */

import { cardName } from "../lib/words.js";
import { lead, optionsFor } from "../play/choices.js";
import { placeOf } from "../play/speech.js";
import { announce } from "../shell/announcer.js";
import { settings } from "../store/settings.js";

export class Hand {
  /** @type {Grip | null} */
  grip = null;
  #stage;

  /** @param {Stage} stage */
  constructor(stage) {
    this.#stage = stage;
    stage.game.moved.listen(() => this.hold(null));
    stage.game.viewed.listen(() => this.hold(this.grip));
  }

  /** The places that would take what is held. */
  get targets() {
    const { view } = this.#stage.game;
    return view && this.grip
      ? optionsFor(view, this.grip).map((option) => lead(option).target)
      : [];
  }

  /** @param {Grip | null} grip */
  hold(grip) {
    this.grip = grip;
    this.#stage.board.markCards("held", grip);
    this.#stage.board.mark("lit", this.targets);
  }

  /**
   * A tap, or Enter: play the card, unless the player prefers to choose its place.
   * @param {Grip} grip
   */
  activate(grip) {
    if (this.grip || !settings.tapPlays) this.pickOrPut(grip);
    else this.#stage.player.tap(grip);
  }

  /** Pick cards up, or put down those held. @param {Grip} grip */
  pickOrPut(grip) {
    const [held, { player }] = [this.grip, this.#stage];
    this.hold(null);
    if (grip.source === "stock") player.deal();
    else if (!held) player.whenReady(() => this.#pick(grip));
    else if (held.source === grip.source) this.#pickMore(held);
    else player.drop(held, [grip.source]);
  }

  release() {
    if (this.grip) announce("Put back.");
    this.hold(null);
  }

  /** Where runs move, picking from the same pile again takes one more card. @param {Grip} held */
  #pickMore({ source, count }) {
    const { board } = this.#stage;
    if (count < board.mostHeld(source)) this.#pick({ source, count: count + 1 });
    else announce("Put back.");
  }

  /** @param {Grip} grip */
  #pick(grip) {
    const { board } = this.#stage;
    const [lowest] = board.gripped(grip);
    if (!lowest) return announce("There is no card there.");
    this.hold(grip);
    const places = this.targets.map((id) => placeOf(id, board.setting).name).join(", ");
    const others = grip.count > 1 ? ` and ${grip.count - 1} more` : "";
    announce(
      `Holding the ${cardName(lowest.face)}${others}. It can go to: ${places || "nowhere"}.`,
    );
  }
}
