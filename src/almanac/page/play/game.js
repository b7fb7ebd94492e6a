/** A game under way: its record, its tables, and what may be done next. It draws nothing. */

/** @import {GameRecord, Grip, History, Step, View} from "../types.js" */
/** @import {Sitting} from "../store/sitting.js" */

import { getView } from "../engine/questions.js";
import { Signal } from "../lib/signal.js";
import { isUnfinished } from "../store/outcomes.js";
import { movesOf, turnsIn } from "../store/sitting.js";
import { keepSketch, sketchOf } from "../store/sketch.js";
import { Clock } from "./clock.js";
import { Timeline, turnsOf } from "./timeline.js";
import { Views } from "./views.js";

/** @typedef {"play" | "undo" | "redo" | "jump" | "restart"} Cause */

export class Game {
  /**
   * Sent with the number of moves that stood before.
   * @type {Signal<{cause: Cause, from: number}>}
   */
  moved = new Signal();
  /** Sent when the engine has said more of the position on the table. @type {Signal} */
  viewed = new Signal();
  /** @type {Signal<Error>} */
  failed = new Signal();
  /** Sent with the id of an attempt that is to be opened in its place. @type {Signal<string>} */
  superseded = new Signal();
  /** Undo goes back no further than so many moves. */
  floor = 0;
  #views;

  /**
   * Replay a line. Rejects with the engine's reason if its record is not a game.
   * @param {Sitting} sitting
   * @param {AbortSignal} closed
   */
  static async open(sitting, closed) {
    const sketch = sketchOf(sitting);
    if (sketch) return new Game(sitting, sketch, sitting.line.played, closed);
    const { game, deal, cards } = sitting.attempt;
    const moves = movesOf(turnsIn(sitting.line));
    const view = await getView({ game, deal, cards, moves, history: true }, closed);
    return new Game(sitting, view, Infinity, closed);
  }

  /**
   * @param {Sitting} sitting
   * @param {View} view With the history of every turn.
   * @param {number} viewed After how many turns the view is.
   * @param {AbortSignal} closed
   */
  constructor(sitting, view, viewed, closed) {
    this.sitting = sitting;
    this.closed = closed;
    this.setting = view.setting;
    this.timeline = new Timeline(/** @type {History} */ (view.history));
    this.clock = new Clock(sitting.line.elapsed);
    /** Each is what one undo takes back. */
    this.turns = turnsIn(sitting.line);
    /** How many turns stand, and how many moves. */
    this.played = Math.min(sitting.line.played, this.turns.length);
    this.at = this.record.moves.length;
    this.#views = new Views(this, movesOf(this.turns.slice(0, viewed)).length, view);
    this.viewed.listen(() => this.view?.lost && this.sitting.markStuck());
  }

  get attempt() {
    return this.sitting.attempt;
  }

  get table() {
    return this.timeline.tables[this.at];
  }

  /** What may be done here, once the engine has said. */
  get view() {
    return this.#views.current;
  }

  /** @returns {GameRecord} */
  get record() {
    const { game, deal, cards } = this.attempt;
    return { game, deal, cards, moves: movesOf(this.turns.slice(0, this.played)) };
  }

  /** What single moves can do for these cards, or null while that is asked. @param {Grip} lift */
  manoeuvresFor(lift) {
    return this.#views.manoeuvresFor(lift);
  }

  /** Until the next move, undo takes back a restart. */
  get canUndo() {
    return this.at > this.floor || (!this.turns.length && this.attempt.follows !== undefined);
  }

  get canRedo() {
    return this.played < this.turns.length;
  }

  /** Make one turn of these moves. @param {Step[]} steps */
  play(steps) {
    this.turns.splice(this.played, Infinity, steps.map((step) => step.move).join(" "));
    this.timeline.branch(this.at, steps);
    this.#views.forgetAfter(this.at);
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
    if (!this.turns.length) return;
    const from = this.at;
    this.pause();
    this.sitting.restart(this.timeline.tables[0].status.home);
    [this.turns, this.played, this.at, this.clock] = [[], 0, 0, new Clock(0)];
    this.timeline.branch(0, []);
    this.#views.forgetAfter(0);
    this.#views.fetch();
    this.moved.send({ cause: "restart", from });
  }

  /** Go back to where so many moves stood, even in the middle of a turn. @param {number} moves */
  rewind(moves) {
    const kept = turnsOf(this.timeline.steps.slice(0, moves));
    this.turns = [...kept, ...turnsOf(this.timeline.steps.slice(moves))];
    this.#stand(kept.length, "jump");
  }

  /** Keep the moves that came with a link, grouped as undo would take them back. */
  adoptMoves() {
    this.turns = turnsOf(this.timeline.steps);
    this.played = this.turns.length;
    this.#save(false);
  }

  /** Mark the game as played with advice. */
  tookAdvice() {
    if (!this.attempt.hinted && !this.table.status.won) this.sitting.note({ hinted: true });
  }

  /** Run the clock, if the game is begun and not over, or stop it. @param {boolean} attended */
  attend(attended) {
    this.clock.run(attended && this.turns.length > 0 && isUnfinished(this.sitting.state));
  }

  /** Stop the clock, and save it. */
  pause() {
    this.attend(false);
    if (this.turns.length) this.sitting.keepClock(this.clock.elapsed);
    this.sketch();
  }

  sketch() {
    const [{ opening, steps }, { view, sitting }] = [this.timeline, this];
    const isAsKept =
      sitting.line.played === this.played && sitting.line.turns === this.turns.join();
    if (view && isAsKept) keepSketch(sitting, { ...view, history: { opening, steps } });
  }

  /** Take up another tab's clock and marks. False if it has moved, or has left the game. */
  followOtherTab() {
    const elapsed = this.sitting.catchUp();
    if (elapsed !== null && elapsed > this.clock.elapsed) this.clock = new Clock(elapsed);
    return elapsed !== null;
  }

  /** @param {boolean} undid */
  #save(undid) {
    const [{ turns, played, at: moves }, { home, won }] = [this, this.table.status];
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
    this.#views.fetch();
    if (this.view?.lost) this.sitting.markStuck();
    this.moved.send({ cause, from });
  }
}
