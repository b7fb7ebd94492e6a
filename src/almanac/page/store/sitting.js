/** One tab's hold on one line of an attempt: what it writes as the player plays. */

/** @import {Attempt, Line} from "./formats.js" */

import { findAttempt, keepAttempt } from "./attempts.js";
import { helpFor, isUnfinished, stateOf, wouldBeLost } from "./outcomes.js";
import { askToPersist } from "./persistence.js";

/** @typedef {{game: string, deal?: string, cards?: string[]}} Deal */
/** @typedef {Pick<Line, "elapsed" | "home" | "played"> & {turns: string[], moves: number, won: boolean}} Progress */

/** @param {Line} line */
export const gesturesIn = (line) => (line.turns ? line.turns.split(",") : []);

/** @param {string[]} turns */
export const movesOf = (turns) => turns.flatMap((turn) => turn.split(" "));

const newId = () => crypto.getRandomValues(new BigUint64Array(1))[0].toString(36);

/** @param {Attempt} attempt */
const lastRevision = ({ lines, ended = 0 }) =>
  Math.max(ended, ...lines.map((line) => line.revision));

export class Sitting {
  /** @param {Attempt} attempt @param {Line} line */
  constructor(attempt, line) {
    this.attempt = attempt;
    this.line = line;
  }

  /** A new attempt, which is not yet kept. @param {Deal} deal @param {Partial<Attempt>} facts */
  static at({ game, deal, cards }, facts = {}) {
    const playedAt = Date.now();
    /** @type {Line} */
    const line = {
      turns: "",
      played: 0,
      elapsed: 0,
      home: 0,
      state: "open",
      revision: 1,
      playedAt,
    };
    const marks = { counts: true, days: [], wins: [], undid: false, hinted: false };
    return new Sitting(
      { id: newId(), game, deal, cards, ...marks, playedAt, ...facts, lines: [line] },
      line,
    );
  }

  get state() {
    return stateOf(this.attempt, this.line);
  }

  /** The line as it is kept, unless another tab has moved on from it. */
  get stored() {
    return findAttempt(this.attempt.id)?.lines.find((line) => line.turns === this.line.turns);
  }

  /**
   * Keep the game as it now stands. A finished game stays as it is: playing on from some point of it
   * is another attempt, and merely stepping through one that was left changes nothing.
   * @param {Progress} progress
   * @param {boolean} undid
   */
  move({ turns, moves, won, ...rest }, undid) {
    const isOtherLine = movesOf(turns).join() !== movesOf(gesturesIn(this.line)).join();
    if (!isUnfinished(this.state)) {
      if (isOtherLine)
        this.#begin({ undid: undid || moves <= movesOf(gesturesIn(this.line)).length });
      else if (this.state !== "won") return;
    }
    const [wasWon, playedAt] = [this.line.state === "won", Date.now()];
    const help = helpFor({ ...this.attempt, undid: this.attempt.undid || undid });
    const wins = won && !wasWon ? [{ at: playedAt, elapsed: rest.elapsed, moves, ...help }] : [];
    const change = wasWon
      ? { played: rest.played, turns: turns.join() }
      : { ...rest, turns: turns.join(), playedAt };
    this.#revise(
      { ...change, state: won || wasWon ? "won" : "open" },
      { wins, playedAt, ...(won && { plan: "" }), ...(undid && !wasWon && { undid }) },
    );
    askToPersist();
  }

  /** Take up what other tabs have written. Gives the clock, or null if the game itself has changed. */
  catchUp() {
    const [attempt, { stored, state }] = [findAttempt(this.attempt.id), this];
    if (!attempt) return 0;
    if (stored?.played !== this.line.played) return null;
    [this.attempt, this.line] = [attempt, stored];
    return isUnfinished(state) === isUnfinished(this.state) ? stored.elapsed : null;
  }

  /** @param {Partial<Pick<Attempt, "hinted" | "days" | "score" | "plan">>} facts */
  note(facts) {
    this.keep({ ...facts, lines: findAttempt(this.attempt.id) ? [] : [this.line] });
  }

  /** @param {number} elapsed */
  keepClock(elapsed) {
    const { stored } = this;
    if (stored && isUnfinished(this.state)) this.keep({ lines: [{ ...stored, elapsed }] });
  }

  /** The cards on view have shown that there is no way forward. */
  markStuck() {
    if (this.state === "open" && this.stored?.revision === this.line.revision)
      this.#revise({ state: "stuck" });
  }

  /** Whether there is anything to give up. A deal that is only opened again has nothing. */
  get #isUnderWay() {
    return Boolean(this.line.turns || this.attempt.follows) && isUnfinished(this.state);
  }

  /** Whether giving it up would add a loss to the statistics. */
  get wouldLose() {
    return this.#isUnderWay && wouldBeLost(this.attempt);
  }

  /** Leave it for a new deal. */
  giveUp() {
    if (this.#isUnderWay) this.#end({ lostAt: Date.now() });
  }

  /** Leave it for another attempt at the same deal. @param {number} home At the deal. */
  restart(home) {
    const follows = this.attempt.id;
    if (isUnfinished(this.state)) this.#end({});
    this.#begin({ follows });
    this.#revise({ home });
  }

  /** Take a restart back. Gives the attempt that it had left. */
  takeBack() {
    const attempt = findAttempt(this.attempt.follows ?? "");
    const line = attempt?.lines
      .toSorted((a, b) => b.revision - a.revision)
      .find((each) => !isUnfinished(stateOf(attempt, each)));
    if (!attempt || !line) return attempt;
    this.#end({});
    const earlier = new Sitting(attempt, line);
    if (earlier.state === "restarted") earlier.#revise({ playedAt: Date.now() });
    return attempt;
  }

  /** @param {Partial<Attempt>} facts */
  #begin(facts) {
    const { counts, days } = this.attempt;
    Object.assign(this, Sitting.at(this.attempt, { counts, days, ...facts }));
  }

  /** Lines that had parted from this one go on. @param {Partial<Attempt>} facts */
  #end(facts) {
    const attempt = findAttempt(this.attempt.id) ?? this.attempt;
    const ended = lastRevision(attempt) + 1;
    const lines = attempt.lines.flatMap((line) => {
      if (line.turns === this.line.turns) return { ...line, revision: ended };
      return isUnfinished(stateOf(attempt, line)) ? { ...line, revision: ended + 1 } : [];
    });
    this.keep({ ...facts, ended, lines, plan: "" });
    this.line = this.stored ?? this.line;
  }

  /** @param {Partial<Line>} change @param {Partial<Attempt>} facts */
  #revise(change, facts = {}) {
    const replaced = this.line.turns;
    const revision = lastRevision(findAttempt(this.attempt.id) ?? this.attempt) + 1;
    this.line = { ...this.line, ...change, revision };
    this.keep({ ...facts, lines: [this.line] }, [replaced]);
  }

  /** @param {Partial<Attempt>} news @param {string[]} [replaced] */
  keep(news, replaced) {
    keepAttempt({ ...this.attempt, ...news }, replaced);
    this.attempt = findAttempt(this.attempt.id) ?? this.attempt;
  }
}

/** For an exercise, of which nothing is kept. */
export class Scratch extends Sitting {
  keep() {}
}
