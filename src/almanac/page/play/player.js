/**
 * What the player asks for, carried out in order. Taps, drags and keys all end here.
 *
 * A wish made while the position's options are still on their way waits for them, so a burst of
 * input comes to the same thing on any connection.
 */

/** @import {Grip, Option, Step, View} from "../types.js" */
/** @import {Game} from "./game.js" */

import { catalogue } from "../api/catalogue.js";
import { getView } from "../api/engine.js";
import { connection } from "../api/http.js";
import { Signal } from "../lib/signal.js";
import { cardName, counted, sentence, wantedName } from "../lib/words.js";
import { settings } from "../store/settings.js";
import { attempted, dropped, isFoundation, pulled, tapped } from "./choices.js";

export class Player {
  /** @type {Signal<{reason: string, grip?: Grip}>} */
  refused = new Signal();
  /**
   * Each is tried in turn, and says whether it could be carried out yet.
   * @type {(() => boolean)[]}
   */
  #waiting = [];
  #game;

  /** @param {Game} game */
  constructor(game) {
    this.#game = game;
    game.viewed.listen(() => this.#catchUp());
  }

  get isWaiting() {
    return this.#waiting.length > 0;
  }

  deal() {
    this.whenReady((view) => {
      const option = tapped(view, { source: "stock", count: 1 });
      if (option) this.take(option);
      else this.#explain("d");
    });
  }

  /** @param {Grip} grip */
  tap(grip) {
    if (grip.source === "stock") return this.deal();
    this.whenReady((view) => {
      const { table } = this.#game;
      const option = isFoundation(grip.source)
        ? pulled(view, table, grip.source)
        : tapped(view, grip);
      if (option) this.take(option);
      else this.refused.send({ reason: this.#whyNoTap(grip), grip });
    });
  }

  /**
   * Put cards on the first of these places that takes them.
   * @param {Grip} grip
   * @param {string[]} targets
   */
  drop(grip, targets) {
    this.whenReady((view) => {
      const option = targets.map((target) => dropped(view, grip, target)).find(Boolean);
      if (option) this.take(option);
      else this.#explain(attempted(view, grip, targets[0]));
    });
  }

  finish() {
    this.whenReady((view) => view.finish.length && this.#play(view.finish));
  }

  /** With the server away, undo first takes back what is only waiting to be played. */
  undo() {
    if (this.isWaiting && !connection.isUp) this.#waiting.pop();
    else this.#inTurn(() => this.#game.undo());
  }

  redo() {
    this.#inTurn(() => this.#game.redo());
  }

  restart() {
    this.#waiting = [];
    this.#game.restart();
  }

  /** @param {Option} option */
  take({ steps }) {
    this.#play(settings.automatic ? steps : steps.slice(0, 1));
  }

  /**
   * Act once all that was asked before is done, and the options are known.
   * @param {(view: View) => void} act
   */
  whenReady(act) {
    this.#waiting.push(() => {
      const { view } = this.#game;
      if (view) act(view);
      return view !== null;
    });
    if (this.#waiting.length === 1) this.#catchUp();
  }

  /** @param {() => void} act */
  #inTurn(act) {
    if (!this.isWaiting) return act();
    this.#waiting.push(() => {
      act();
      return true;
    });
  }

  #catchUp() {
    while (this.#waiting[0]?.()) this.#waiting.shift();
  }

  /** @param {Step[]} steps */
  #play(steps) {
    const most = catalogue.limits.moves;
    if (this.#game.at + steps.length <= most) return this.#game.play(steps);
    this.refused.send({ reason: `A game may have ${counted(most, "move")} at most.` });
  }

  /** The rules know why a move is refused, so ask them. @param {string} attempt */
  async #explain(attempt) {
    const { record, table, closed } = this.#game;
    const view = await getView({ ...record, attempt }, closed).catch(() => null);
    if (closed.aborted || table !== this.#game.table) return;
    this.refused.send({ reason: sentence(view?.refusal ?? "that move cannot be made") });
  }

  /** @param {Grip} grip */
  #whyNoTap({ source, count }) {
    const { cards, wants } = this.#game.table.piles[source];
    const card = cards.at(-count);
    if (wants) return `It wants ${wantedName(wants)}, and none is free.`;
    if (isFoundation(source)) return "That one is complete.";
    return card ? `The ${cardName(card)} has nowhere to go.` : "There is no card there.";
  }
}
