/** A game under way: its record, its tables, and what may be done next. It draws nothing. */

/** @import {GameInfo, GameRecord, Step} from "../types.js" */
/** @import {Sitting} from "../store/sitting.js" */

import { Signal } from "../lib/signal.js";
import { dealOut } from "../rules/dealing.js";
import { DRAW, parseMove } from "../rules/moves.js";
import { isOver } from "../rules/play/endings.js";
import { replay, stepsAlong } from "../rules/play/steps.js";
import { isUnfinished } from "../store/outcomes.js";
import { gesturesIn, movesOf } from "../store/sitting.js";
import { Clock } from "./clock.js";
import { gesturesOf, Timeline } from "./timeline.js";

/** @typedef {"play" | "undo" | "redo" | "jump" | "restart"} Cause */

export class Game {
  /**
   * Sent with the number of moves that stood before.
   * @type {Signal<{cause: Cause, from: number}>}
   */
  moved = new Signal();
  /** Sent with the id of an attempt that is to be opened in its place. @type {Signal<string>} */
  superseded = new Signal();
  /** Undo goes back no further than so many moves. */
  floor = 0;

  /**
   * Replay a line. Throws a RuleError if its record is not a game.
   * @param {GameInfo} info
   * @param {Sitting} sitting
   * @param {AbortSignal} closed
   */
  constructor(info, sitting, closed) {
    const opening = dealOut(info, sitting.attempt);
    this.sitting = sitting;
    this.closed = closed;
    this.setting = opening.setting;
    this.clock = new Clock(sitting.line.elapsed);
    /** Each is what one undo takes back. */
    this.gestures = gesturesIn(sitting.line);
    this.timeline = new Timeline(opening, replay(opening, movesOf(this.gestures)));
    /** How many gestures stand, and how many moves. */
    this.played = Math.min(sitting.line.played, this.gestures.length);
    this.at = this.record.moves.length;
    /** Whether the cards on view prove that there is no way forward. */
    this.isLost = isOver(this.position);
  }

  get attempt() {
    return this.sitting.attempt;
  }

  get position() {
    return this.timeline.positionAt(this.at);
  }

  get table() {
    return this.position.table;
  }

  /** @returns {GameRecord} */
  get record() {
    const { game, deal, cards } = this.attempt;
    return { game, deal, cards, moves: movesOf(this.gestures.slice(0, this.played)) };
  }

  /** A signal that aborts when the table next changes, or the game is closed. */
  untilMoved() {
    const moved = new AbortController();
    this.moved.listen(() => moved.abort(), moved.signal);
    return AbortSignal.any([moved.signal, this.closed]);
  }

  /**
   * The steps of moves that could follow so many. A last draw is left out if its card is unknown.
   * @param {string[]} moves
   */
  ahead(moves, at = this.at) {
    const [start, draws] = [this.timeline.positionAt(at), moves.at(-1) === "d"];
    const steps = stepsAlong(start, moves.slice(0, draws ? -1 : undefined).map(parseMove));
    const end = steps.at(-1)?.after ?? start;
    return draws && !end.isNextUnknown ? [...steps, ...stepsAlong(end, [DRAW])] : steps;
  }

  /** Until the next move, undo takes back a restart. */
  get canUndo() {
    return this.at > this.floor || (!this.gestures.length && this.attempt.follows !== undefined);
  }

  get canRedo() {
    return this.played < this.gestures.length;
  }

  /** Make one gesture of these moves. @param {Step[]} steps */
  play(steps) {
    this.gestures.splice(this.played, Infinity, steps.map((step) => step.move).join(" "));
    this.timeline = this.timeline.branch(this.at, steps);
    this.#stand(this.played + 1, "play");
  }

  undo() {
    if (this.at > this.floor) return this.#stand(this.played - 1, "undo");
    const earlier = this.canUndo && this.sitting.takeBack();
    if (earlier) this.superseded.send(earlier.id);
  }

  redo() {
    if (this.canRedo) this.#stand(this.played + 1, "redo");
  }

  restart() {
    if (this.floor) return this.rewind(this.floor);
    if (!this.gestures.length) return;
    const from = this.at;
    this.pause();
    this.sitting.restart(this.timeline.opening.home);
    [this.gestures, this.played, this.at, this.clock] = [[], 0, 0, new Clock(0)];
    [this.timeline, this.isLost] = [this.timeline.branch(0, []), false];
    this.moved.send({ cause: "restart", from });
  }

  /** Go back to where so many moves stood, even in the middle of a gesture. @param {number} moves */
  rewind(moves) {
    const kept = gesturesOf(this.timeline.steps.slice(0, moves));
    this.gestures = [...kept, ...gesturesOf(this.timeline.steps.slice(moves))];
    this.#stand(kept.length, "jump");
  }

  /** Keep the moves that came with a link, grouped as undo would take them back. */
  adoptMoves() {
    this.gestures = gesturesOf(this.timeline.steps);
    this.played = this.gestures.length;
    this.#save(false);
  }

  /** Mark the game as played with advice. */
  tookAdvice() {
    if (!this.attempt.hinted && !this.table.status.won) this.sitting.note({ hinted: true });
  }

  /** Run the clock, if the game is begun and not over, or stop it. @param {boolean} attended */
  attend(attended) {
    this.clock.run(attended && this.gestures.length > 0 && isUnfinished(this.sitting.state));
  }

  /** Stop the clock, and save it. */
  pause() {
    this.attend(false);
    if (this.gestures.length) this.sitting.keepClock(this.clock.elapsed);
  }

  /** Take up another tab's clock and marks. False if it has moved, or has left the game. */
  followOtherTab() {
    const elapsed = this.sitting.catchUp();
    if (elapsed !== null && elapsed > this.clock.elapsed) this.clock = new Clock(elapsed);
    return elapsed !== null;
  }

  /** @param {boolean} undid */
  #save(undid) {
    const [{ gestures: turns, played, at: moves }, { home, won }] = [this, this.table.status];
    this.sitting.move({ turns, played, moves, home, won, elapsed: this.clock.elapsed }, undid);
  }

  /**
   * Everything is saved, a win included, before anything is shown.
   * @param {number} played
   * @param {Cause} cause
   */
  #stand(played, cause) {
    const from = this.at;
    this.played = played;
    this.at = this.record.moves.length;
    this.#save(this.at < from);
    this.attend(true);
    this.isLost = isOver(this.position);
    if (this.isLost) this.sitting.markStuck();
    this.moved.send({ cause, from });
  }
}
