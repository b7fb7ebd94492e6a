/** A game under way: its record, its tables, and what may be done next. It draws nothing. */

/** @import {GameRecord, Grip, History, Manoeuvre, Step, View} from "../types.js" */
/** @import {Save} from "../store/formats.js" */

import { getView } from "../api/engine.js";
import { Signal } from "../lib/signal.js";
import { load } from "../store/entries.js";
import { askToPersist } from "../store/persistence.js";
import { giveUp, noteProgress } from "../store/results.js";
import { keepSave, movesOf, newId } from "../store/saves.js";
import { keepSketch, sketchOf } from "../store/sketch.js";
import { Clock } from "./clock.js";
import { Timeline, turnsOf } from "./timeline.js";

/** @typedef {"play" | "undo" | "redo" | "jump"} Cause */
/** @typedef {{view: View | null, lifts: Map<string, Manoeuvre[] | null>}} Slot */

export class Game {
  /**
   * Sent with the number of moves that stood before.
   * @type {Signal<{cause: Cause, from: number}>}
   */
  moved = new Signal();
  /** Sent when a view arrives for the position now on the table. @type {Signal} */
  viewed = new Signal();
  /** @type {Signal<Error>} */
  failed = new Signal();
  /**
   * By the number of moves played. Null while on its way.
   * @type {(Slot | undefined)[]}
   */
  #views = [];
  #givenUp = false;

  /**
   * Replay a save. Rejects with the engine's reason if its record is not a game.
   * @param {Save} save
   * @param {AbortSignal} closed
   */
  static async open(save, closed) {
    const { game, deal, cards, turns } = save;
    const sketch = sketchOf(save);
    if (sketch) return new Game(save, sketch, save.played, closed);
    const view = await getView({ game, deal, cards, moves: movesOf(turns), history: true }, closed);
    return new Game(save, view, Infinity, closed);
  }

  /**
   * @param {Save} save
   * @param {View} view With the history of every turn.
   * @param {number} viewed After how many turns the view is.
   * @param {AbortSignal} closed
   */
  constructor(save, view, viewed, closed) {
    this.save = save;
    this.closed = closed;
    this.setting = view.setting;
    this.timeline = new Timeline(/** @type {History} */ (view.history));
    this.clock = new Clock(save.elapsed);
    if (!save.savedAt) {
      save.turns = turnsOf(this.timeline.steps);
      save.played = save.turns.length;
    }
    /** How many moves stand. */
    this.at = movesOf(save.turns.slice(0, save.played)).length;
    this.#views[movesOf(save.turns.slice(0, viewed)).length] = { view, lifts: new Map() };
    this.#fetchView();
  }

  get table() {
    return this.timeline.tables[this.at];
  }

  /** What may be done here, once the engine has said. */
  get view() {
    return this.#views[this.at]?.view ?? null;
  }

  /** @returns {GameRecord} */
  get record() {
    const { game, deal, cards, turns, played } = this.save;
    return { game, deal, cards, moves: movesOf(turns.slice(0, played)) };
  }

  /** What single moves can do for these cards, or null while that is asked. @param {Grip} lift */
  manoeuvresFor(lift) {
    const [slot, key] = [this.#views[this.at], `${lift.source}x${lift.count}`];
    if (slot && !slot.lifts.has(key)) {
      slot.lifts.set(key, null);
      getView({ ...this.record, lift }, this.closed)
        .catch(() => null)
        .then((view) => {
          slot.lifts.set(key, view?.manoeuvres ?? []);
          if (slot.view && slot.view === this.view && !this.closed.aborted) this.viewed.send();
        });
    }
    return slot?.lifts.get(key) ?? null;
  }

  get canUndo() {
    return this.save.played > 0;
  }

  get canRedo() {
    return this.save.played < this.save.turns.length;
  }

  /** Whether another tab has saved this game since this one did. */
  get isStale() {
    return (load("save", this.save.id)?.savedAt ?? 0) > this.save.savedAt;
  }

  /** Make one turn of these moves. @param {Step[]} steps */
  play(steps) {
    const { turns, played } = this.save;
    turns.splice(played, Infinity, steps.map((step) => step.move).join(" "));
    this.timeline.branch(this.at, steps);
    this.#views.length = this.at + 1;
    this.#stand(played + 1, "play");
  }

  undo() {
    if (this.canUndo) this.#stand(this.save.played - 1, "undo");
  }

  redo() {
    if (this.canRedo) this.#stand(this.save.played + 1, "redo");
  }

  restart() {
    this.save.turns = [];
    this.timeline.branch(0, []);
    this.#views.length = 1;
    this.clock = new Clock(0);
    this.#stand(0, "jump");
  }

  /** Go back to where so many moves stood, even in the middle of a turn. @param {number} moves */
  rewind(moves) {
    const kept = turnsOf(this.timeline.steps.slice(0, moves));
    this.save.turns = [...kept, ...turnsOf(this.timeline.steps.slice(moves))];
    this.#stand(kept.length, "jump");
  }

  /** Mark the game as played with advice. */
  tookAdvice() {
    if (this.save.hinted || this.table.status.won) return;
    this.save.hinted = true;
    this.keep();
    if (this.save.turns.length) noteProgress(this.save);
  }

  /** Run the clock, if the game is begun and not won, or stop it. @param {boolean} attended */
  attend(attended) {
    this.clock.run(attended && this.save.turns.length > 0 && !this.table.status.won);
  }

  /** Stop the clock, and save it. */
  pause() {
    this.attend(false);
    if (this.save.turns.length && !this.#givenUp && !this.isStale) this.keep();
    this.sketch();
  }

  sketch() {
    const { opening, steps } = this.timeline;
    if (this.view) keepSketch(this.save, { ...this.view, history: { opening, steps } });
  }

  giveUp() {
    this.#givenUp = true;
    giveUp(this.save);
  }

  /** Take up another tab's clock and marks. False if it has made moves too. */
  followOtherTab() {
    const theirs = load("save", this.save.id);
    if (!theirs || !this.isStale) return true;
    const { turns, played } = this.save;
    if (theirs.played !== played || theirs.turns.join() !== turns.join()) return false;
    this.save = theirs;
    this.clock = new Clock(theirs.elapsed);
    return true;
  }

  /** Save the game. If another tab got there first, the two go on as separate games. */
  keep() {
    if (this.isStale) this.save.id = newId();
    const { home, won } = this.table.status;
    keepSave(Object.assign(this.save, { home, won, elapsed: this.clock.elapsed }));
  }

  /**
   * Everything is saved, a win included, before anything is shown.
   * @param {number} played
   * @param {Cause} cause
   */
  #stand(played, cause) {
    const from = this.at;
    this.save.played = played;
    this.at = this.record.moves.length;
    this.save.undid ||= this.at < from;
    this.attend(true);
    this.keep();
    if (from || this.at) noteProgress(this.save);
    askToPersist();
    this.#fetchView();
    this.moved.send({ cause, from });
  }

  async #fetchView() {
    if (this.#views[this.at]) return;
    /** @type {Slot} */
    const slot = { view: null, lifts: new Map() };
    this.#views[this.at] = slot;
    try {
      slot.view = await getView(this.record, this.closed);
    } catch (error) {
      this.#views = this.#views.map((other) => (other === slot ? undefined : other));
      if (!this.closed.aborted) this.failed.send(/** @type {Error} */ (error));
    }
    if (slot.view && slot.view === this.view) this.viewed.send();
  }
}
