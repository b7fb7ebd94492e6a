/** A game under way: its record, its tables, and what may be done next. It draws nothing. */

/** @import {Sitting, Standing} from "../store/sitting.js" */
/** @import {GameInfo, GameRecord, Step} from "../types.js" */

import { Signal } from "../lib/signal.js";
import { dealOut } from "../rules/dealing.js";
import { DRAW } from "../rules/moves.js";
import { isOver } from "../rules/play/endings.js";
import { replay, stepsAlong } from "../rules/play/steps.js";
import { isUnfinished } from "../store/outcomes.js";
import { Scratch } from "../store/sitting.js";
import { Clock } from "./clock.js";
import { gesturesOf, Timeline } from "./timeline.js";

/** @typedef {"play" | "undo" | "redo" | "jump" | "restart" | "show"} Cause With "show", a review has set out a table. */

/** Sent after each gesture that the player makes, in any game. @type {Signal} */
export const movesPlayed = new Signal();

export class Game {
  /**
   * Sent with the number of moves that stood before.
   * @type {Signal<{cause: Cause, from: number}>}
   */
  moved = new Signal();
  /** Sent with the game that is to be opened in its place. @type {Signal<Sitting>} */
  superseded = new Signal();
  /** Undo goes back no further than so many moves. */
  floor = 0;

  /**
   * Replay a line, which writes nothing. Throws a RuleError if its record is not a game.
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

  get attempt() {
    return this.sitting.attempt;
  }

  /** How many moves stand. */
  get at() {
    return this.sitting.progress.at;
  }

  get position() {
    return this.timeline.positionAt(this.at);
  }

  get table() {
    return this.position.table;
  }

  /** @returns {GameRecord} */
  get record() {
    return this.sitting.record;
  }

  /** Whether it has any move, even one that is undone. */
  get isBegun() {
    return this.timeline.steps.length > 0;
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
    const steps = replay(start, moves.slice(0, draws ? -1 : undefined));
    const end = steps.at(-1)?.after ?? start;
    return draws && !end.isNextUnknown ? [...steps, ...stepsAlong(end, [DRAW])] : steps;
  }

  /** Until the next move, undo takes back a restart. */
  get canUndo() {
    return this.at > this.floor || (!this.isBegun && this.attempt.follows !== undefined);
  }

  get canRedo() {
    return this.at < this.timeline.steps.length;
  }

  /** Make one gesture of these moves. It is saved, a win included, before anything is shown. @param {Step[]} steps */
  play(steps) {
    const from = this.at;
    this.timeline = this.timeline.branch(from, steps);
    this.sitting.play(steps.map((step) => step.move).join(" "), this.#arrive(from + steps.length));
    this.#tell("play", from);
    movesPlayed.send();
  }

  undo() {
    const { undone } = this.sitting.progress;
    if (this.at > this.floor) return this.#stand(Math.max(this.floor, undone), "undo");
    const earlier = this.canUndo && this.sitting.takeBack();
    if (earlier) this.superseded.send(earlier);
  }

  redo() {
    if (this.canRedo) this.#stand(this.sitting.progress.redone, "redo");
  }

  /** Go back to where so many moves stood, even in the middle of a gesture. @param {number} moves */
  rewind(moves) {
    this.#stand(moves, "jump");
  }

  restart() {
    if (this.sitting instanceof Scratch) return this.rewind(this.floor);
    if (!this.isBegun) return;
    const from = this.at;
    this.pause();
    this.sitting.restart(this.timeline.opening.home);
    [this.timeline, this.isLost, this.clock] = [this.timeline.branch(0, []), false, new Clock(0)];
    this.#tell("restart", from);
  }

  /** With real cards: go on from this record, in which one has been put right. @param {GameRecord} record */
  correct({ cards = [], moves }) {
    const opening = dealOut(this.position.game, { cards });
    this.timeline = new Timeline(opening, replay(opening, moves));
    this.sitting.correct(cards, gesturesOf(this.timeline.steps), this.#arrive(moves.length));
    this.superseded.send(this.sitting);
  }

  /** Mark the game as played with advice. */
  tookAdvice() {
    if (!this.attempt.hinted && !this.table.status.won) this.sitting.note({ hinted: true });
  }

  /** Run the clock, if the game is begun and neither won nor lost, or stop it. @param {boolean} attended */
  attend(attended) {
    this.clock.run(attended && this.isBegun && !this.isLost && isUnfinished(this.sitting.state));
  }

  /** Stop the clock. It is saved if it has run, unless the game has moved on elsewhere. */
  pause() {
    this.attend(false);
    const { elapsed } = this.clock;
    const hasRun = elapsed > this.sitting.line.elapsed && isUnfinished(this.sitting.state);
    if (hasRun && this.sitting.catchUp()) this.sitting.note({}, { elapsed });
  }

  /** Take up another tab's clock and marks. False if it has moved, or has left the game. */
  followOtherTab() {
    if (!this.sitting.catchUp()) return false;
    const { elapsed } = this.sitting.line;
    if (elapsed > this.clock.elapsed) this.clock = new Clock(elapsed);
    return true;
  }

  /** @param {number} moves @param {Cause} cause */
  #stand(moves, cause) {
    const from = this.at;
    if (moves !== from) this.sitting.stand(moves, this.#arrive(moves));
    this.#tell(cause, from);
  }

  /** How the game stands once so many moves do. @param {number} moves @returns {Standing} */
  #arrive(moves) {
    const position = this.timeline.positionAt(moves);
    this.isLost = isOver(position);
    const state = position.isWon ? "won" : this.isLost ? "stuck" : "open";
    return { state, home: position.home, elapsed: this.clock.elapsed };
  }

  /** @param {Cause} cause @param {number} from */
  #tell(cause, from) {
    this.attend(true);
    this.moved.send({ cause, from });
  }
}
