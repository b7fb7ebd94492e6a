/** What the player asks for, carried out in order. Taps, drags and keys all end here. */

/** @import {Grip, Manoeuvre, Option, Step, View} from "../types.js" */
/** @import {Game} from "./game.js" */

import { connection } from "../engine/connection.js";
import { getView } from "../engine/questions.js";
import { Signal } from "../lib/signal.js";
import { cardName, counted, sentence, wantedName } from "../lib/words.js";
import { catalogue } from "../rules/catalogue.js";
import { settings } from "../store/settings.js";
import { attempted, choicesFor, dropped, isFoundation, pulled, tapped } from "./choices.js";
import { Queue } from "./queue.js";

export class Player {
  /** @type {Signal<{reason: string, grip?: Grip}>} */
  refused = new Signal();
  /**
   * Asked before a new card is shown. Null means wait, until the game is next `viewed`.
   * @type {() => boolean | null}
   */
  mayDraw = () => true;
  cannotDraw = () => this.#explain("d");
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
    const attempt = () => {
      const choices = this.choicesFor({ source: "stock", count: 1 });
      const isAllowed = choices?.[0]?.steps[0].reveals ? this.mayDraw() : true;
      if (!choices || isAllowed === null) return false;
      if (!choices.length) this.cannotDraw();
      else if (isAllowed) this.take(choices[0]);
      else this.queue.clear();
      return true;
    };
    this.queue.add({ attempt });
  }

  /** @param {Grip} grip */
  tap(grip) {
    if (grip.source === "stock") return this.deal();
    const isPull = isFoundation(grip.source);
    this.#withChoices(grip, !isPull, (choices, view) => {
      const option = isPull ? pulled(view, this.#game.table, grip.source) : tapped(choices, grip);
      if (option) this.take(option);
      else if (this.#isManoeuvre(grip)) this.#explain(`${grip.source}-hx${grip.count}`, grip);
      else this.refused.send({ reason: this.#whyNoTap(grip), grip });
    });
  }

  /**
   * Put cards on the first of these places that takes them, or else that takes some of them.
   * @param {Grip} grip
   * @param {string[]} targets
   */
  drop(grip, targets) {
    const inHand = () => this.#game.table.piles[grip.source]?.cards.slice(-grip.count).join();
    const dragged = inHand();
    this.#withChoices(grip, true, (choices, view) => {
      const fitting = targets.flatMap((target) => dropped(view, choices, target) ?? []);
      const choice =
        fitting.find(({ count }) => count === grip.count) ??
        fitting.find(({ target }) => target === targets[0]);
      if (inHand() !== dragged) this.refused.send({ reason: "That card is no longer there." });
      else if (choice) this.take(choice);
      else this.#explain(attempted(view, grip, targets[0]), grip);
    });
  }

  /** What can be done with these cards, or null until the engine has said. @param {Grip} grip */
  choicesFor(grip) {
    const { view } = this.#game;
    const manoeuvres = this.#isManoeuvre(grip) ? this.#game.manoeuvresFor(grip) : [];
    return view && manoeuvres && choicesFor(view, grip, manoeuvres);
  }

  finish() {
    this.whenReady((view) => view.finish.length && this.play(view.finish));
  }

  sweep() {
    this.whenReady(({ sweep }) => {
      if (sweep.length) this.play(sweep);
      else this.refused.send({ reason: "No card fits just now." });
    });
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
    this.play(settings.automatic ? steps : steps.filter((step) => !step.automatic));
  }

  /**
   * Act once all that was asked before is done, and the options are known.
   * @param {(view: View) => void} act
   */
  whenReady(act) {
    const attempt = () => {
      const { view } = this.#game;
      if (view) act(view);
      return view !== null;
    };
    this.queue.add({ attempt });
  }

  /**
   * @param {Grip} grip
   * @param {boolean} takesCards Whether it is these very cards that would move.
   * @param {(choices: Manoeuvre[], view: View) => void} act
   */
  #withChoices(grip, takesCards, act) {
    const attempt = () => {
      const [choices, { view }] = [this.choicesFor(grip), this.#game];
      if (choices && view) act(choices, view);
      return choices !== null;
    };
    this.queue.add({ attempt, source: takesCards ? grip.source : undefined });
  }

  /** @param {Grip} grip */
  #isManoeuvre({ count }) {
    return count > 1 && this.#game.setting.manoeuvres;
  }

  /** @param {() => void} act */
  #inTurn(act) {
    const attempt = () => {
      act();
      return true;
    };
    this.queue.add({ attempt });
  }

  /** Make these moves, as one step for undo. @param {Step[]} steps */
  play(steps) {
    const most = catalogue.limits.moves;
    if (this.#game.at + steps.length <= most) return this.#game.play(steps);
    this.refused.send({ reason: `A game may have ${counted(most, "move")} at most.` });
  }

  /** The rules know why a move is refused, so ask them. @param {string} attempt @param {Grip} [grip] */
  async #explain(attempt, grip) {
    const lift = grip && this.#isManoeuvre(grip) ? grip : undefined;
    const { record, table, closed } = this.#game;
    if (connection.trouble) return this.refused.send({ reason: "That move cannot be made." });
    const view = await getView({ ...record, attempt, lift }, closed).catch(() => null);
    if (closed.aborted || table !== this.#game.table) return;
    this.refused.send({ reason: sentence(view?.refusal ?? "that move cannot be made"), grip });
  }

  /** @param {Grip} grip */
  #whyNoTap({ source, count }) {
    const { cards, wants, finished } = this.#game.table.piles[source];
    const card = cards.at(-count);
    if (finished) return "That one is complete.";
    if (wants) return `It wants ${wantedName(wants)}, and none is free.`;
    return card ? `The ${cardName(card)} has nowhere to go.` : "There is no card there.";
  }
}
