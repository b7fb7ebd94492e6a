/** What the player asks for, carried out in order. Taps, drags and keys all end here. */

/** @import {Grip, Option, Step, View} from "../types.js" */
/** @import {Game} from "./game.js" */

import { catalogue } from "../api/catalogue.js";
import { connection } from "../api/connection.js";
import { getView } from "../api/engine.js";
import { Signal } from "../lib/signal.js";
import { cardName, counted, sentence, wantedName } from "../lib/words.js";
import { settings } from "../store/settings.js";
import { attempted, dropped, isFoundation, pulled, tapped } from "./choices.js";
import { Queue } from "./queue.js";

export class Player {
  /** @type {Signal<{reason: string, grip?: Grip}>} */
  refused = new Signal();
  #game;

  /** @param {Game} game */
  constructor(game) {
    this.#game = game;
    this.queue = new Queue(game);
  }

  get isWaiting() {
    return !this.queue.isEmpty;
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
    this.whenReady(
      (view) => {
        const { table } = this.#game;
        const option = isFoundation(grip.source)
          ? pulled(view, table, grip.source)
          : tapped(view, grip);
        if (option) this.take(option);
        else this.refused.send({ reason: this.#whyNoTap(grip), grip });
      },
      isFoundation(grip.source) ? undefined : grip.source,
    );
  }

  /**
   * Put cards on the first of these places that takes them.
   * @param {Grip} grip
   * @param {string[]} targets
   */
  drop(grip, targets) {
    const inHand = () => this.#game.table.piles[grip.source]?.cards.slice(-grip.count).join();
    const dragged = inHand();
    this.whenReady((view) => {
      const option = targets.map((target) => dropped(view, grip, target)).find(Boolean);
      if (inHand() !== dragged) this.refused.send({ reason: "That card is no longer there." });
      else if (option) this.take(option);
      else this.#explain(attempted(view, grip, targets[0]));
    }, grip.source);
  }

  finish() {
    this.whenReady((view) => view.finish.length && this.#play(view.finish));
  }

  undo() {
    this.#inTurn(() => this.#game.undo());
  }

  redo() {
    this.#inTurn(() => this.#game.redo());
  }

  restart() {
    this.queue.clear();
    this.#game.restart();
  }

  /** @param {Option} option */
  take({ steps }) {
    this.#play(settings.automatic ? steps : steps.slice(0, 1));
  }

  /**
   * Act once all that was asked before is done, and the options are known.
   * @param {(view: View) => void} act
   * @param {string} [source] The pile whose cards it would move.
   */
  whenReady(act, source) {
    const attempt = () => {
      const { view } = this.#game;
      if (view) act(view);
      return view !== null;
    };
    this.queue.add({ attempt, source });
  }

  /** @param {() => void} act */
  #inTurn(act) {
    const attempt = () => {
      act();
      return true;
    };
    this.queue.add({ attempt });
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
    if (connection.trouble) return this.refused.send({ reason: "That move cannot be made." });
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
