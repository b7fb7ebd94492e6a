/** What the player asks for, carried out or refused. Taps, drags and keys all end here. */

/** @import {Move} from "../rules/moves.js" */
/** @import {Grip, Step} from "../types.js" */
/** @import {Game} from "./game.js" */

import { t } from "../lib/language.js";
import { Signal } from "../lib/signal.js";
import { cardName, moveCount, sentence } from "../lib/words.js";
import { catalogue } from "../rules/catalogue.js";
import { DRAW, HOME, moveOf, STOCK } from "../rules/moves.js";
import { finish } from "../rules/play/endings.js";
import { canLift } from "../rules/play/manoeuvres.js";
import { whyNot } from "../rules/play/options.js";
import { stepsAlong, withAutomatic } from "../rules/play/steps.js";
import { allThatFit } from "../rules/play/sweep.js";
import { settings } from "../store/settings.js";
import { dropped, named, tapped } from "./choices.js";
import { digOptions, isUnderRun, whyNoDig } from "./digging.js";
import { wantedName } from "./speech.js";

export class Player {
  /** @type {Signal<{reason: string, grip?: Grip}>} */
  refused = new Signal();
  /**
   * Stands between the wish for a new card and the card. It may draw now, later or never.
   * @type {(draw: () => void) => void}
   */
  beforeNewCard = (draw) => draw();
  cannotDraw = () => this.#explain(DRAW);
  #game;

  /** @param {Game} game */
  constructor(game) {
    this.#game = game;
  }

  deal() {
    const { position } = this.#game;
    const draw = () => this.take([DRAW]);
    if (position.refusal(DRAW)) this.cannotDraw();
    else if (position.unseen) this.beforeNewCard(draw);
    else draw();
  }

  /** @param {Grip} grip */
  tap(grip) {
    if (grip.source === STOCK) return this.deal();
    const { position } = this.#game;
    const moves = tapped(position, grip);
    if (moves) this.take(moves);
    else if (canLift(position, grip) || digOptions(position, grip).length)
      this.#explain(moveOf(grip.source, HOME, grip.count), grip);
    else this.refused.send({ reason: this.#whyNoTap(grip), grip });
  }

  /** @param {Grip} grip */
  refuseCovered(grip) {
    const card = this.#game.table.piles[grip.source].cards.at(-grip.count) ?? "";
    const reason = t("The {card} is covered. Only the top card can be moved.", {
      card: cardName(card),
    });
    this.refused.send({ reason, grip });
  }

  /** @param {Grip} grip @param {string[]} targets The places that the cards lie over, most first. */
  drop(grip, targets) {
    const { position } = this.#game;
    const moves = dropped(position, grip, targets);
    if (moves) this.take(moves);
    else this.#explain(moveOf(grip.source, named(position, targets[0]), grip.count), grip);
  }

  finish() {
    const moves = finish(this.#game.position);
    if (moves.length) this.play(stepsAlong(this.#game.position, moves));
  }

  sweep() {
    const moves = allThatFit(this.#game.position);
    if (moves.length) this.play(stepsAlong(this.#game.position, moves));
    else this.refused.send({ reason: t("No card fits just now.") });
  }

  /** Real cards never move by themselves, so those on the screen wait to be told too. */
  get hasAutomaticMoves() {
    return settings.automatic && !this.#game.attempt.real;
  }

  /** Make these moves, and the automatic ones after them if the player wants those. @param {Move[]} moves */
  take(moves) {
    this.play((this.hasAutomaticMoves ? withAutomatic : stepsAlong)(this.#game.position, moves));
  }

  /** Make these moves, as one gesture. @param {Step[]} steps */
  play(steps) {
    const most = catalogue.limits.moves;
    if (this.#game.at + steps.length <= most) return this.#game.play(steps);
    this.refused.send({
      reason: t("A game may have {moves} at most.", { moves: moveCount(most) }),
    });
  }

  /** @param {Move} attempt @param {Grip} [grip] */
  #explain(attempt, grip) {
    const { position } = this.#game;
    const isDig = attempt.target === HOME && isUnderRun(position, attempt);
    const reason = isDig
      ? whyNoDig(position, attempt)
      : (whyNot(position, attempt) ?? t("that move cannot be made"));
    this.refused.send({ reason: sentence(reason), grip });
  }

  /** @param {Grip} grip */
  #whyNoTap({ source, count }) {
    const { cards, wants, finished } = this.#game.table.piles[source];
    const card = cards.at(-count);
    if (finished) return t("That one is complete.");
    if (wants) return t("It wants {wanted}, and none is free.", { wanted: wantedName(wants) });
    if (!card) return t("There is no card there.");
    const hasSpace = this.#game.setting.places.some(
      ({ id, role }) => role === "pile" && !this.#game.table.piles[id].cards.length,
    );
    const { position } = this.#game;
    return hasSpace && cards.length === 1 && position.family.spacesTakeFrom(position, source)
      ? t("The {card} fits on no card, and moving it to a space would change nothing.", {
          card: cardName(card),
        })
      : t("The {card} has nowhere to go.", { card: cardName(card) });
  }
}
