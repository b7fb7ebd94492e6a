/** The cards that the player holds, by drag or by picking them up, and the places lit for them. */

/** @import {Option} from "../rules/play/options.js" */
/** @import {Grip} from "../types.js" */
/** @import {Stage} from "../stage/stage.js" */

import { t, tn } from "../lib/language.js";
import { cardName, paragraph } from "../lib/words.js";
import { forEachPossible } from "../play/choices.js";
import { placeOf } from "../play/speech.js";
import { isFoundation } from "../rules/moves.js";
import { announce } from "../shell/announcer.js";
import { settings } from "../store/settings.js";

/** Holds the cards that the player has picked up, and lights the places that take them. */
export class Hand {
  /** @type {Grip | null} */
  grip = null;
  #stage;

  /** @param {Stage} stage */
  constructor(stage) {
    this.#stage = stage;
    stage.game.moved.listen(() => this.hold(null));
  }

  /**
   * Hold these cards, or none, and light the places that take them. Resolve to their options, or to
   * null if other cards are held by then.
   * @param {Grip | null} grip
   */
  async hold(grip) {
    const { board, game } = this.#stage;
    this.grip = grip;
    board.markCards("held", grip);
    board.mark("lit", []);
    /** @type {Option[]} */
    const possible = [];
    /**
     * Add an option to those found, and light its place.
     * @param {Option} choice
     */
    const light = (choice) => {
      possible.push(choice);
      board.mark(
        "lit",
        possible.map(({ target }) => target),
      );
    };
    if (grip) await forEachPossible(game.position, grip, light, () => this.grip === grip);
    return this.grip === grip ? possible : null;
  }

  /**
   * Act on a tap or on Enter: play the card, or pick it up or put it down if the player chooses
   * places.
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

  /**
   * Pick these cards up, or put those that are held down on their place. On the stock, draw.
   * @param {Grip} grip
   */
  pickOrPut(grip) {
    const held = this.grip;
    const { player } = this.#stage;
    this.hold(null);
    if (grip.source === "stock") player.deal();
    else if (!held) this.pick(grip);
    else if (held.source === grip.source) this.#pickMore(held);
    else player.drop(held, [grip.source]);
  }

  /**
   * Let go of the held cards, and play them as a tap would.
   * @param {Grip} held
   */
  #playHeld(held) {
    this.hold(null);
    this.#stage.player.tap(held);
  }

  /** Put back any cards that are held, and announce that. */
  release() {
    if (this.grip) announce(t("Put back."));
    this.hold(null);
  }

  /**
   * Pick up one more card of the same pile, or leave them put back if no more may be lifted.
   * @param {Grip} held
   */
  #pickMore({ source, count }) {
    const { board } = this.#stage;
    if (count < board.mostHeld(source)) this.pick({ source, count: count + 1 });
    else announce(t("Put back."));
  }

  /**
   * Pick these cards up, and announce where they can go.
   * @param {Grip} grip
   */
  async pick(grip) {
    const { board } = this.#stage;
    board.catchUp();
    const [lowest] = board.gripped(grip);
    if (!lowest) return announce(t("There is no card there."));
    const choices = (await this.hold(grip))?.filter(({ count }) => count === grip.count);
    if (!choices) return;
    const places = choices.map(({ target }) => placeOf(target, board.setting).name).join(", ");
    const card = cardName(lowest.face);
    const held =
      grip.count > 1
        ? tn(
            "Holding the {card} and {count} more.",
            "Holding the {card} and {count} more.",
            grip.count - 1,
            { card },
          )
        : t("Holding the {card}.", { card });
    announce(
      paragraph(
        held,
        places ? t("It can go to: {places}.", { places }) : t("It can go to: nowhere."),
      ),
    );
  }
}
