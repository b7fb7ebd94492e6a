/**
 * A copy of a game to try things on. Nothing of it is stored, and the game itself is never touched.
 */

/** @import {Position} from "../rules/position.js" */
/** @import {GameRecord} from "../types.js" */

import { THE_REST, UNKNOWN } from "../rules/cards.js";
import { without } from "../rules/deck/census.js";
import { observed } from "../rules/observation.js";
import { isOver } from "../rules/play/endings.js";
import { replay } from "../rules/play/steps.js";
import { beginsWith, gestureActs, jumpAct } from "../store/journal.js";
import { UnsavedSitting } from "../store/sitting.js";
import { Game } from "./game.js";
import { gesturesOf } from "./timeline.js";

/** A copy of a game that is never stored, on which a review shows and tries other lines. */
export class Trial extends Game {
  #journal;
  #realMoves;

  /**
   * @param {Game} game It is copied as far as its moves stand.
   * @param {AbortSignal} closed
   */
  constructor(game, closed) {
    const { opening } = game.timeline;
    const journal = gestureActs(game.sitting.progress.gestures(0, game.at));
    super(
      opening.game,
      UnsavedSitting.at(withEveryCard(game.record, opening), {}, journal),
      closed,
    );
    this.#journal = journal;
    this.#realMoves = game.record.moves;
    /** The game as it was played. */
    this.real = this.timeline;
    /** Whether some cards were never entered, and so come in a random order. */
    this.hasRandomCards = opening.stock.includes(UNKNOWN);
  }

  /**
   * Go to just after the real game's first so many moves. Redo then makes its later ones.
   * @param {number} at
   */
  showReal(at) {
    this.timeline = this.real;
    this.#showJournal(this.#journal, at);
  }

  /**
   * Leave the real game by a line of other moves. Redo makes those that are not yet made.
   * @param {number} from How many real moves come before the line.
   * @param {string[]} line
   * @param {number} made How many moves of the line stand.
   */
  showLine(from, line, made = 0) {
    const steps = replay(this.real.positionAt(from), line);
    this.timeline = this.real.branch(from, steps);
    this.#showJournal(this.#journal + jumpAct(from) + gestureActs(gesturesOf(steps)), from + made);
  }

  /**
   * Return whether the moves made so far begin with the real game's first so many.
   * @param {number} count
   */
  keepsReal(count) {
    return beginsWith(this.record.moves, this.#realMoves.slice(0, count));
  }

  /**
   * Replace the sitting by one with this journal, at so many moves, and signal the new table.
   * @param {string} journal
   * @param {number} at
   */
  #showJournal(journal, at) {
    this.sitting = UnsavedSitting.at(this.record, {}, journal + jumpAct(at));
    this.isLost = isOver(this.position);
    this.moved.send({ cause: "show", from: at });
  }
}

/**
 * Return the record with the cards that were never entered filled in, in a random order.
 * @param {GameRecord} record
 * @param {Position} opening
 */
function withEveryCard(record, opening) {
  const missing = without(observed(opening).stock, opening.stock);
  if (!missing.length) return record;
  const pick = () => missing.splice(Math.floor(Math.random() * missing.length), 1)[0];
  // The aces games set their aces out, wherever they lie in the deck.
  const dealt = record.cards?.filter((card) => opening.family.isDealt(card));
  const cards = dealt?.flatMap((card) => {
    if (card === THE_REST) return Array.from({ length: missing.length }, pick);
    return card === UNKNOWN ? pick() : card;
  });
  return { ...record, cards: cards?.filter(Boolean) };
}
