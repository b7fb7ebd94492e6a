/** What the player asks for, carried out or refused. Taps, drags and keys all end here. */

/** @import {Move} from "../rules/moves.js" */
/** @import {Grip, Step} from "../types.js" */
/** @import {Game} from "./game.js" */

import { t } from "../lib/language.js";
import { Signal } from "../lib/signal.js";
import { cardName, moveCount, sentence } from "../lib/words.js";
import { catalogue, findGame } from "../rules/catalogue.js";
import { DRAW, HOME, moveOf, STOCK } from "../rules/moves.js";
import { finish } from "../rules/play/endings.js";
import { canLift } from "../rules/play/manoeuvres.js";
import { whyNot } from "../rules/play/options.js";
import { stepsAlong, withAutomatic } from "../rules/play/steps.js";
import { allThatFit } from "../rules/play/sweep.js";
import { settings } from "../store/settings.js";
import { asTarget, movesForDrop, movesForTap } from "./choices.js";
import { digOptions, isUnderRun, whyNoDig } from "./digging.js";
import { wantedName } from "./speech.js";

/** Turns the player's taps, drops and commands into moves of the game, or into refusals. */
export class Player {
  /**
   * Sent with the reason when something that the player asked for cannot be done.
   * @type {Signal<{reason: string, grip?: Grip}>}
   */
  refused = new Signal();
  /**
   * Called before a draw of unseen cards, with the function that draws. Whoever replaces it may
   * draw now, later or never.
   * @type {(draw: () => void) => void}
   */
  beforeNewCard = (draw) => draw();
  /** Called when the rules refuse a draw. Unless it is replaced, it says why. */
  cannotDraw = () => this.#refuse(DRAW);
  #game;

  /** @param {Game} game */
  constructor(game) {
    this.#game = game;
  }

  /** Draw from the stock or redeal, or else say why that cannot be done. */
  deal() {
    const { position } = this.#game;
    const draw = () => this.take([DRAW]);
    if (position.refusal(DRAW)) this.cannotDraw();
    else if (position.unseen) this.beforeNewCard(draw);
    else draw();
  }

  /**
   * Play the tapped cards to their best place, or say why they have none. A tap on the stock draws.
   * @param {Grip} grip
   */
  tap(grip) {
    if (grip.source === STOCK) return this.deal();
    const { position } = this.#game;
    const moves = movesForTap(position, grip);
    if (moves) this.take(moves);
    else if (canLift(position, grip) || digOptions(position, grip).length)
      this.#refuse(moveOf(grip.source, HOME, grip.count), grip);
    else this.refused.send({ reason: this.#whyNoTap(grip), grip });
  }

  /**
   * Tell the player that the lowest of these cards is covered, and so cannot be moved.
   * @param {Grip} grip
   */
  refuseCovered(grip) {
    const card = this.#game.table.piles[grip.source].cards.at(-grip.count) ?? "";
    const reason = t("The {card} is covered. Only the top card can be moved.", {
      card: cardName(card),
    });
    this.refused.send({ reason, grip });
  }

  /**
   * Move the dropped cards to one of the targets, or say why they cannot go to the first.
   * @param {Grip} grip
   * @param {string[]} targets The places that the cards lie over, the most covered first.
   */
  drop(grip, targets) {
    const { position } = this.#game;
    const moves = movesForDrop(position, grip, targets);
    if (moves) this.take(moves);
    else this.#refuse(moveOf(grip.source, asTarget(position, targets[0]), grip.count), grip);
  }

  /** Send every card home, if nothing else is needed to win. */
  finish() {
    const moves = finish(this.#game.position);
    if (moves.length) this.play(stepsAlong(this.#game.position, moves));
  }

  /** Send home every card that fits, or say that none does. */
  sweep() {
    const moves = allThatFit(this.#game.position);
    if (moves.length) this.play(stepsAlong(this.#game.position, moves));
    else this.refused.send({ reason: t("No card fits just now.") });
  }

  /** Whether safe cards go home by themselves. Real cards never do, whatever the setting. */
  get hasAutomaticMoves() {
    return settings.automatic && !this.#game.attempt.real;
  }

  /**
   * Make these moves as one gesture, with the automatic ones after them if those are on.
   * @param {Move[]} moves
   */
  take(moves) {
    this.play((this.hasAutomaticMoves ? withAutomatic : stepsAlong)(this.#game.position, moves));
  }

  /**
   * Make these steps as one gesture, unless the game would then have too many moves.
   * @param {Step[]} steps
   */
  play(steps) {
    const most = catalogue.limits.moves;
    if (this.#game.at + steps.length <= most) return this.#game.play(steps);
    this.refused.send({
      reason: t("A game may have {moves} at most.", { moves: moveCount(most) }),
    });
  }

  /**
   * Send `refused`, with the reason why this move cannot be made.
   * @param {Move} attempt
   * @param {Grip} [grip]
   */
  #refuse(attempt, grip) {
    const { position } = this.#game;
    const isDig = attempt.target === HOME && isUnderRun(position, attempt);
    const reason = isDig
      ? whyNoDig(position, attempt)
      : (whyNot(position, attempt) ?? t("that move cannot be made"));
    this.refused.send({ reason: sentence(reason), grip });
  }

  /**
   * Return the sentence that says why a tap on this place did nothing.
   * @param {Grip} grip
   */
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
    const standard = position.with({}, { game: findGame(position.game.standard) });
    const forbidden = standard
      .legalMoves()
      .find((move) => move.source === source && move.count === count && position.refusal(move));
    if (forbidden) return sentence(position.refusal(forbidden) ?? "");
    return hasSpace && cards.length === 1 && position.family.spacesTakeFrom(position, source)
      ? t("The {card} fits on no card, and moving it to a space would change nothing.", {
          card: cardName(card),
        })
      : t("The {card} has nowhere to go.", { card: cardName(card) });
  }
}
