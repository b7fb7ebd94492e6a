/** A game under way: its record, its tables, and what may be done next. It draws nothing. */

/** @import {Position} from "../rules/position.js" */
/** @import {Sitting, Standing} from "../store/sitting.js" */
/** @import {GameInfo, GameRecord, Step} from "../types.js" */

import { Signal } from "../lib/signal.js";
import { dealOut } from "../rules/dealing.js";
import { DRAW } from "../rules/moves.js";
import { isOver } from "../rules/play/endings.js";
import { replay, stepsAlong } from "../rules/play/steps.js";
import { isUnfinished } from "../store/outcomes.js";
import { UnsavedSitting } from "../store/sitting.js";
import { Clock } from "./clock.js";
import { gesturesOf, Timeline } from "./timeline.js";

/**
 * @typedef {"play" | "undo" | "redo" | "jump" | "restart" | "show"} Cause With "show", a review has
 *   set out a table.
 */

/**
 * Sent after each gesture that the player makes, in any game.
 * @type {Signal}
 */
export const movesPlayed = new Signal();

/**
 * Return whether a game in this position is won, has no way forward, or is still open.
 * @param {Position} position
 */
export function stateAt(position) {
  if (position.isWon) return "won";
  return isOver(position) ? "stuck" : "open";
}

/** A game in play. It makes, undoes and redoes moves, saves them, and signals each change. */
export class Game {
  /**
   * Sent with the number of moves that stood before.
   * @type {Signal<{cause: Cause, from: number}>}
   */
  moved = new Signal();
  /**
   * Sent with the sitting that is to be opened in this game's place.
   * @type {Signal<Sitting>}
   */
  superseded = new Signal();
  /** Undo goes back no further than so many moves. */
  floor = 0;

  /**
   * Replay the sitting's line, and save nothing. Throws a RuleError if its record is not a game.
   * @param {GameInfo} info
   * @param {Sitting} sitting
   * @param {AbortSignal} closed
   */
  constructor(info, sitting, closed) {
    const opening = dealOut(info, sitting.record);
    this.sitting = sitting;
    this.closed = closed;
    this.setting = opening.setting;
    this.clock = new Clock(sitting.line.elapsed);
    this.timeline = new Timeline(opening, replay(opening, sitting.progress.moves));
    /** Whether the cards on view prove that there is no way forward. */
    this.isLost = isOver(this.position);
  }

  /** The stored attempt that this game is a line of. */
  get attempt() {
    return this.sitting.attempt;
  }

  /** How many moves are made and not undone. */
  get at() {
    return this.sitting.progress.at;
  }

  get position() {
    return this.timeline.positionAt(this.at);
  }

  get table() {
    return this.position.table;
  }

  /**
   * The game's name, its deal, and the moves that are made and not undone.
   * @returns {GameRecord}
   */
  get record() {
    return this.sitting.record;
  }

  /** Whether the game has any move, even one that is undone. */
  get isBegun() {
    return this.timeline.steps.length > 0;
  }

  /** Return a signal that aborts when the table next changes, or the game is closed. */
  untilMoved() {
    const moved = new AbortController();
    this.moved.listen(() => moved.abort(), moved.signal);
    return AbortSignal.any([moved.signal, this.closed]);
  }

  /**
   * Return the steps that these moves would make after the game's first `at`, without playing them.
   * A last draw is left out if its card is unknown.
   * @param {string[]} moves
   */
  ahead(moves, at = this.at) {
    const start = this.timeline.positionAt(at);
    const draws = moves.at(-1) === "d";
    const steps = replay(start, moves.slice(0, draws ? -1 : undefined));
    const end = steps.at(-1)?.after ?? start;
    return draws && !end.isNextUnknown ? [...steps, ...stepsAlong(end, [DRAW])] : steps;
  }

  /** Whether there is a move to take back, or a restart that no move has followed. */
  get canUndo() {
    return this.at > this.floor || (!this.isBegun && this.attempt.follows !== undefined);
  }

  get canRedo() {
    return this.at < this.timeline.steps.length;
  }

  /**
   * Make these steps as one gesture. It is saved, a win included, before anything is shown.
   * @param {Step[]} steps
   */
  play(steps) {
    const from = this.at;
    this.timeline = this.timeline.branch(from, steps);
    this.sitting.play(
      steps.map((step) => step.move).join(" "),
      this.#updateStanding(from + steps.length),
    );
    this.#signalMove("play", from);
    movesPlayed.send();
  }

  /** Take back the last gesture, or else the restart that began this game. */
  undo() {
    const { undone } = this.sitting.progress;
    if (this.at > this.floor) return this.#goTo(Math.max(this.floor, undone), "undo");
    const earlier = this.canUndo && this.sitting.takeBack();
    if (earlier) this.superseded.send(earlier);
  }

  /** Make again the gesture that was last undone, if there is one. */
  redo() {
    if (this.canRedo) this.#goTo(this.sitting.progress.redone, "redo");
  }

  /**
   * Go back to just after the first so many moves, even in the middle of a gesture.
   * @param {number} moves
   */
  rewind(moves) {
    this.#goTo(moves, "jump");
  }

  /**
   * Begin the deal again as a new attempt. A game that is not stored only goes back to its floor.
   */
  restart() {
    if (this.sitting instanceof UnsavedSitting) return this.rewind(this.floor);
    if (!this.isBegun) return;
    const from = this.at;
    this.pause();
    this.sitting.restart(this.timeline.opening.home);
    this.timeline = this.timeline.branch(0, []);
    this.isLost = false;
    this.clock = new Clock(0);
    this.#signalMove("restart", from);
  }

  /**
   * Go on from this record of real cards, in which a card has been put right.
   * @param {GameRecord} record
   */
  correct({ cards = [], moves }) {
    const opening = dealOut(this.position.game, { cards });
    this.timeline = new Timeline(opening, replay(opening, moves));
    this.sitting.correct(
      cards,
      gesturesOf(this.timeline.steps),
      this.#updateStanding(moves.length),
    );
    this.superseded.send(this.sitting);
  }

  /** Mark the game as played with hints, unless it is already won. */
  markHinted() {
    if (!this.attempt.hinted && !this.table.status.won) this.sitting.note({ hinted: true });
  }

  /**
   * Run the clock if the player is present and the game is under way, and otherwise stop it.
   * @param {boolean} attended
   */
  attend(attended) {
    this.clock.run(attended && this.isBegun && !this.isLost && isUnfinished(this.sitting.state));
  }

  /**
   * Stop the clock. Its time is saved if it has run, unless the game has moved on in another tab.
   */
  pause() {
    this.attend(false);
    const { elapsed } = this.clock;
    const hasRun = elapsed > this.sitting.line.elapsed && isUnfinished(this.sitting.state);
    if (hasRun && this.sitting.catchUp()) this.sitting.note({}, { elapsed });
  }

  /**
   * Take up the clock and the marks that another tab has saved. Return false if that tab has made a
   * move or left the game.
   */
  followOtherTab() {
    if (!this.sitting.catchUp()) return false;
    const { elapsed } = this.sitting.line;
    if (elapsed > this.clock.elapsed) this.clock = new Clock(elapsed);
    return true;
  }

  /**
   * Go to just after the first so many moves, save that, and signal the change.
   * @param {number} moves
   * @param {Cause} cause
   */
  #goTo(moves, cause) {
    const from = this.at;
    if (moves !== from) this.sitting.stand(moves, this.#updateStanding(moves));
    this.#signalMove(cause, from);
  }

  /**
   * Set `isLost` for the position after so many moves, and return the state that is to be saved.
   * @param {number} moves
   * @returns {Standing}
   */
  #updateStanding(moves) {
    const position = this.timeline.positionAt(moves);
    const state = stateAt(position);
    this.isLost = state === "stuck";
    return { state, home: position.home, elapsed: this.clock.elapsed };
  }

  /**
   * Run the clock if it should run, and send `moved`.
   * @param {Cause} cause
   * @param {number} from
   */
  #signalMove(cause, from) {
    this.attend(true);
    this.moved.send({ cause, from });
  }
}
