/** Recording a game as it is played. */

/** @import {Attempt, Line} from "./formats.js" */
/** @import {Leaving} from "./journal.js" */

import { newId } from "../lib/ids.js";
import { readLocal, saveAttempt } from "./attempts.js";
import { isAttempt } from "./formats.js";
import {
  CLEARED,
  gestureActs,
  hasMoves,
  jumpAct,
  LEAVING_ACTS,
  Progress,
  RESUMED,
  realCardsAct,
} from "./journal.js";
import { attemptsAt, findAttempt, timestamp } from "./known.js";
import { resumableLines } from "./lines.js";
import { descendsFrom } from "./merging.js";
import { helpTaken, isUnfinished, stateOf, wouldCountAsLoss } from "./outcomes.js";
import { askToPersist } from "./persistence.js";
import { repairAttempt } from "./repairing.js";

/** @typedef {Pick<Attempt, "game" | "deal" | "cards" | "real">} Deal */

/**
 * How the table stands after an act.
 * @typedef {Pick<Line, "state" | "home" | "elapsed">} Standing
 */

/**
 * One tab's play of one line of an attempt. It adds each of the player's acts to the line's
 * journal, and saves the attempt. It knows nothing of the rules.
 */
export class Sitting {
  /**
   * The days whose daily deal the game is being played as.
   * @type {string[]}
   */
  days = [];
  /**
   * The one of those days that the table names.
   * @type {string | undefined}
   */
  day = undefined;

  /**
   * @param {Attempt} attempt
   * @param {Line} line
   */
  constructor(attempt, line) {
    this.attempt = attempt;
    this.line = line;
    /** The game as the table shows it. In a game that is over, undo and redo change only this. */
    this.progress = new Progress(line.journal);
  }

  /**
   * Return a sitting at a new attempt at this deal. Nothing is saved until the player acts.
   * @param {Deal} deal
   * @param {Partial<Attempt>} fields Those that differ from a new attempt's.
   * @param {string} journal The acts that it begins with.
   */
  static at({ game, deal, cards, real }, fields = {}, journal = "") {
    const now = timestamp();
    /** @type {Line} */
    const line = { journal, since: 0, state: "open", home: 0, elapsed: 0, ...now };
    const source = real ? { real } : { deal, cards };
    const defaults = { counts: !real, days: [], wins: [], undid: false, hinted: false, ...now };
    return new this({ id: newId(), game, ...source, ...defaults, ...fields, lines: [line] }, line);
  }

  /** Whether the line is open, stuck or won, or how it was left. */
  get state() {
    return stateOf(this.line);
  }

  /** The game's name, its deal and the moves that stand. */
  get record() {
    const { game, deal, cards, real } = this.attempt;
    return { game, deal, cards: real ? this.progress.cards : cards, moves: this.progress.standing };
  }

  /**
   * Record a gesture, and the win if it wins. In a game that is over, a gesture begins a new
   * attempt from the position on the table, unless it only repeats the game's last moves.
   * @param {string} gesture Its moves, with spaces between them.
   * @param {Standing} standing
   */
  play(gesture, standing) {
    if (!isUnfinished(this.state)) {
      const { moves, at } = this.progress;
      if (moves.slice(at).join(" ") === gesture) return this.progress.add(gestureActs([gesture]));
      this.#beginAttempt({ undid: at < moves.length }, this.progress.gestures(0, at));
    }
    const now = timestamp();
    const win = standing.state === "won" && {
      at: now.playedAt,
      order: now.order,
      elapsed: standing.elapsed,
      moves: this.progress.at + gesture.split(" ").length,
      ...helpTaken(this.attempt),
    };
    this.#recordActs(gestureActs([gesture]), { ...standing, ...now }, { wins: win ? [win] : [] });
    askToPersist();
  }

  /**
   * Record an undo, a redo or a jump, after which so many moves stand. In a game that is over,
   * nothing is saved.
   * @param {number} moves
   * @param {Standing} standing
   */
  stand(moves, standing) {
    if (!isUnfinished(this.state)) return this.progress.add(jumpAct(moves));
    this.#recordActs(jumpAct(moves), standing, moves < this.progress.at ? { undid: true } : {});
  }

  /**
   * Record the real cards that have come up, if they have changed. In a game that is over, that
   * begins a new attempt.
   * @param {string[]} cards All of them so far.
   */
  enter(cards) {
    const act = realCardsAct(this.progress.cards, cards);
    if (!act) return;
    if (!isUnfinished(this.state))
      this.#beginAttempt({}, this.progress.gestures(0, this.progress.at));
    this.#recordActs(act);
  }

  /**
   * Record that a real card was put right, by replacing the game's cards and moves with these.
   * @param {string[]} cards
   * @param {string[]} gestures Those that still fit the cards.
   * @param {Standing} standing
   */
  correct(cards, gestures, standing) {
    if (!isUnfinished(this.state)) this.#beginAttempt({}, []);
    this.#recordActs(CLEARED + realCardsAct([], cards) + gestureActs(gestures), standing);
  }

  /** Whether giving the game up would add a loss to the statistics. */
  get wouldLose() {
    return this.#canBeGivenUp && wouldCountAsLoss(this.attempt);
  }

  /**
   * Record that the game is left for a new deal, if it is under way. A game with real cards stays
   * open.
   */
  giveUp() {
    if (!this.#canBeGivenUp || this.attempt.real) return;
    const { playedAt: lostAt, order: lostOrder } = timestamp();
    this.leave("given up", { lostAt, lostOrder });
  }

  /**
   * Move this sitting to a new attempt at the same deal, and mark the old line as restarted unless
   * it is over. The new attempt is saved first, so that other tabs can follow it.
   * @param {number} home How many cards are home in the opening.
   */
  restart(home) {
    const SameClass = /** @type {typeof Sitting} */ (this.constructor);
    const old = new SameClass(this.attempt, this.line);
    this.#beginAttempt({ follows: old.attempt.id }, []);
    this.#recordActs("", { home });
    if (isUnfinished(old.state)) old.leave("restarted");
  }

  /**
   * Undo the restart that began this attempt: reopen the line that it left, and leave this one.
   * Return a sitting at the earlier line, or undefined if there is none.
   */
  takeBack() {
    const attempt = findAttempt(this.attempt.follows ?? "");
    const sittings = attempt?.lines.map((line) => new Sitting(attempt, line)) ?? [];
    sittings.sort((a, b) => b.line.order - a.line.order);
    const earlier = sittings.find(({ state }) => state === "restarted") ?? sittings.at(0);
    if (!earlier) return undefined;
    if (earlier.state === "restarted") earlier.#recordActs(RESUMED);
    if (isUnfinished(this.state)) this.leave("restarted");
    return earlier;
  }

  /**
   * Record that the line ends in this way, and drop its plan. The line keeps the time of its last
   * move.
   * @param {Leaving} how
   * @param {Partial<Attempt>} attemptFields To be saved with it.
   */
  leave(how, attemptFields = {}) {
    const { playedAt, order } = this.line;
    this.#recordActs(LEAVING_ACTS[how], { plan: undefined, playedAt, order }, attemptFields);
  }

  /**
   * Save further fields of the attempt and of its line, such as a hint or the clock. The journal
   * does not change.
   * @param {Partial<Attempt>} attemptFields
   * @param {Partial<Line>} lineFields
   */
  note(attemptFields, lineFields = {}) {
    this.line = { ...this.line, ...lineFields };
    this.save(attemptFields);
  }

  /**
   * Adopt the fields that other tabs and imports have added to this line. Return false if the game
   * itself has moved on elsewhere, so that it must be opened again.
   */
  catchUp() {
    const stateBefore = this.state;
    const attempt = findAttempt(this.attempt.id);
    if (attempt) {
      const line = attempt.lines.find(({ journal }) => journal === this.line.journal);
      if (!line) return false;
      this.attempt = attempt;
      this.line = line;
    }
    return stateBefore === this.state && (this.#canBeGivenUp || !this.#isBegunElsewhere);
  }

  /**
   * Whether the game is unfinished, and has a move or follows a restart. A deal that is only opened
   * has neither.
   */
  get #canBeGivenUp() {
    const isBegun = hasMoves(this.line.journal) || Boolean(this.attempt.follows);
    return isBegun && isUnfinished(this.state);
  }

  /** Whether this deal has only been opened here, and another tab has begun a game of it. */
  get #isBegunElsewhere() {
    if (this.line.journal) return false;
    const others = attemptsAt(this.attempt).filter(
      ({ id, counts }) => counts && id !== this.attempt.id,
    );
    return others.some((attempt) =>
      resumableLines(attempt.lines).some((line) => new Sitting(attempt, line).#canBeGivenUp),
    );
  }

  /**
   * Move this sitting to a new attempt at the same deal, with these gestures made. Nothing is saved
   * yet.
   * @param {Partial<Attempt>} fields
   * @param {string[]} gestures
   */
  #beginAttempt(fields, gestures) {
    const journal = realCardsAct(new Progress().cards, this.progress.cards) + gestureActs(gestures);
    const next = Sitting.at(this.attempt, { counts: this.attempt.counts, ...fields }, journal);
    this.attempt = next.attempt;
    this.line = next.line;
    this.progress = next.progress;
  }

  /**
   * Add acts to the journal, mark the line as played here and now, and save it with these fields.
   * @param {string} acts
   * @param {Partial<Line>} lineFields
   * @param {Partial<Attempt>} attemptFields
   */
  #recordActs(acts, lineFields = {}, attemptFields = {}) {
    const { imported, ...line } = this.line;
    this.line = { ...line, ...timestamp(), ...lineFields, journal: line.journal + acts };
    if (this.line.state === "won") this.line.plan = undefined;
    this.progress.add(acts);
    const { playedAt, order } = this.line;
    this.save({ ...attemptFields, days: this.days, playedAt, order });
  }

  /**
   * Save the attempt with the present line and these fields. An invalid field is dropped, since it
   * could not be read back.
   * @param {Partial<Attempt>} fields
   */
  save(fields) {
    readLocal();
    const copy = { ...this.attempt, ...fields, lines: [this.line] };
    saveAttempt(isAttempt(copy) ? copy : (repairAttempt(copy) ?? this.attempt));
    this.attempt = findAttempt(this.attempt.id) ?? this.attempt;
  }
}

/** A sitting that saves nothing, for an exercise or for a review's copy of a game. */
export class UnsavedSitting extends Sitting {
  /** Do nothing. */
  save() {}
}

/**
 * Return the attempt's line that grew from this journal, or undefined if none did. If tabs have
 * taken it different ways, return the one played last.
 * @param {Attempt} attempt
 * @param {string} journal
 */
export const lineFrom = ({ lines }, journal) =>
  lines
    .filter((line) => descendsFrom(line, journal))
    .sort((a, b) => b.order - a.order)
    .at(0);
