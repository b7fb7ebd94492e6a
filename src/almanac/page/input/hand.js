/** The cards that the player holds, by drag or by picking them up, and the places lit for them. */

/** @import {Grip} from "../types.js" */
/** @import {Stage} from "../stage/stage.js" */

import { cardName } from "../lib/words.js";
import { isFoundation } from "../play/choices.js";
import { placeOf } from "../play/speech.js";
import { announce } from "../shell/announcer.js";
import { settings } from "../store/settings.js";

export class Hand {
  /** @type {Grip | null} */
  grip = null;
  #isUntold = false;
  #stage;

  /** @param {Stage} stage */
  constructor(stage) {
    this.#stage = stage;
    stage.game.moved.listen(() => this.hold(null));
    stage.game.viewed.listen(() => this.hold(this.grip));
  }

  /** The places that would take what is held. */
  get targets() {
    const choices = this.grip && this.#stage.player.choicesFor(this.grip);
    return [...new Set(choices?.map((choice) => choice.target))];
  }

  /** @param {Grip | null} grip */
  hold(grip) {
    this.grip = grip;
    this.#stage.board.markCards("held", grip);
    this.#stage.board.mark("lit", this.targets);
    if (grip) this.#tell(grip);
    else this.#isUntold = false;
  }

  /**
   * A tap, or Enter: play the card, unless the player prefers to choose its place.
   * @param {Grip} grip
   */
  activate(grip) {
    if (this.grip?.source === grip.source && this.grip.count > 1 && settings.tapPlays) {
      return this.#playHeld(this.grip);
    }
    const picks = !settings.tapPlays && !isFoundation(grip.source);
    if (this.grip || picks) this.pickOrPut(grip);
    else this.#stage.player.tap(grip);
  }

  /** Pick cards up, or put down those held. @param {Grip} grip */
  pickOrPut(grip) {
    const [held, { player }] = [this.grip, this.#stage];
    this.hold(null);
    if (grip.source === "stock") player.deal();
    else if (!held) this.pick(grip);
    else if (held.source === grip.source) this.#pickMore(held);
    else player.drop(held, [grip.source]);
  }

  /** @param {Grip} held */
  #playHeld(held) {
    this.hold(null);
    this.#stage.player.tap(held);
  }

  release() {
    if (this.grip) announce("Put back.");
    this.hold(null);
  }

  /** Where runs move, picking from the same pile again takes one more card. @param {Grip} held */
  #pickMore({ source, count }) {
    const { board } = this.#stage;
    if (count < board.mostHeld(source)) this.pick({ source, count: count + 1 });
    else announce("Put back.");
  }

  /** @param {Grip} grip */
  pick(grip) {
    const { board, player } = this.#stage;
    player.whenReady(() => {
      board.catchUp();
      if (!board.gripped(grip).length) return announce("There is no card there.");
      this.#isUntold = true;
      this.hold(grip);
    });
  }

  /** Once it is known where they can go. @param {Grip} grip */
  #tell(grip) {
    const { board, player } = this.#stage;
    const choices = player.choicesFor(grip)?.filter(({ count }) => count === grip.count);
    if (!this.#isUntold || !choices) return;
    this.#isUntold = false;
    const [lowest] = board.gripped(grip);
    const places = choices.map(({ target }) => placeOf(target, board.setting).name).join(", ");
    const others = grip.count > 1 ? ` and ${grip.count - 1} more` : "";
    announce(
      `Holding the ${cardName(lowest.face)}${others}. It can go to: ${places || "nowhere"}.`,
    );
  }
}
