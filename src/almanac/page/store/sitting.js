/** One tab's hold on one line of an attempt. Each of the player's acts is added to its journal. */

/** @import {Attempt, Line} from "./formats.js" */
/** @import {Leaving} from "./journal.js" */

import { newId } from "../lib/ids.js";
import { keepAttempt, readLocal } from "./attempts.js";
import { isAttempt } from "./formats.js";
import {
  CLEARED,
  entering,
  hasMoves,
  leaving,
  making,
  Progress,
  RESUMED,
  standingAt,
} from "./journal.js";
import { attemptsAt, findAttempt, stamp } from "./known.js";
import { resumableLines } from "./lines.js";
import { cameFrom } from "./merging.js";
import { helpFor, isUnfinished, stateOf, wouldBeLost } from "./outcomes.js";
import { askToPersist } from "./persistence.js";
import { repaired } from "./repairing.js";

/** @typedef {Pick<Attempt, "game" | "deal" | "cards" | "real">} Deal */
/** @typedef {Pick<Line, "state" | "home" | "elapsed">} Standing How the table stands after an act. */

export class Sitting {
  /** Those whose daily deal it is being played as. @type {string[]} */
  days = [];
  /** The one of those that the table names. @type {string | undefined} */
  day = undefined;

  /** @param {Attempt} attempt @param {Line} line */
  constructor(attempt, line) {
    this.attempt = attempt;
    this.line = line;
    /** As the table shows it. In a game that is over, the player may step about, and none of it is kept. */
    this.progress = new Progress(line.journal);
  }

  /** A new attempt, which is not kept until the player does something. @param {Deal} deal @param {Partial<Attempt>} facts */
  static at({ game, deal, cards, real }, facts = {}, journal = "") {
    const now = stamp();
    /** @type {Line} */
    const line = { journal, since: 0, state: "open", home: 0, elapsed: 0, ...now };
    const marks = { counts: !real, days: [], wins: [], undid: false, hinted: false, ...now };
    const source = real ? { real } : { deal, cards };
    return new this({ id: newId(), game, ...source, ...marks, ...facts, lines: [line] }, line);
  }

  get state() {
    return stateOf(this.line);
  }

  get record() {
    const [{ game, deal, cards, real }, { progress }] = [this.attempt, this];
    return { game, deal, cards: real ? progress.cards : cards, moves: progress.standing };
  }

  /** Playing on from some point of a game that is over is another attempt. @param {string} gesture @param {Standing} standing */
  play(gesture, standing) {
    const { progress } = this;
    if (!isUnfinished(this.state)) {
      if (progress.moves.slice(progress.at).join(" ") === gesture)
        return progress.add(making([gesture]));
      this.#begin(
        { undid: progress.at < progress.moves.length },
        progress.gestures(0, progress.at),
      );
    }
    const now = stamp();
    const moves = this.progress.at + gesture.split(" ").length;
    const win = standing.state === "won" && {
      at: now.playedAt,
      order: now.order,
      elapsed: standing.elapsed,
      moves,
      ...helpFor(this.attempt),
    };
    this.#act(making([gesture]), { ...standing, ...now }, { wins: win ? [win] : [] });
    askToPersist();
  }

  /** Undo, redo or jump. @param {number} moves @param {Standing} standing */
  stand(moves, standing) {
    if (!isUnfinished(this.state)) return this.progress.add(standingAt(moves));
    this.#act(standingAt(moves), standing, moves < this.progress.at ? { undid: true } : {});
  }

  /** Note the real cards that have come up. @param {string[]} cards */
  enter(cards) {
    const act = entering(this.progress.cards, cards);
    if (act && !isUnfinished(this.state))
      this.#begin({}, this.progress.gestures(0, this.progress.at));
    if (act) this.#act(act);
  }

  /** Put a real card right. @param {string[]} cards @param {string[]} gestures Those that still fit. @param {Standing} standing */
  correct(cards, gestures, standing) {
    if (!isUnfinished(this.state)) this.#begin({}, []);
    this.#act(CLEARED + entering([], cards) + making(gestures), standing);
  }

  /** Whether giving it up would add a loss to the statistics. */
  get wouldLose() {
    return this.#isUnderWay && wouldBeLost(this.attempt);
  }

  /** Leave it for a new deal. Real cards stay on their own table meanwhile. */
  giveUp() {
    if (!this.#isUnderWay || this.attempt.real) return;
    const { playedAt: lostAt, order: lostOrder } = stamp();
    this.leave("given up", { lostAt, lostOrder });
  }

  /** Leave it for another attempt at the same deal. That is kept first, for other tabs to follow. @param {number} home */
  restart(home) {
    const left = new /** @type {typeof Sitting} */ (this.constructor)(this.attempt, this.line);
    this.#begin({ follows: left.attempt.id }, []);
    this.#act("", { home });
    if (isUnfinished(left.state)) left.leave("restarted");
  }

  /** Take a restart back. Gives the attempt and the line that it had left. */
  takeBack() {
    const attempt = findAttempt(this.attempt.follows ?? "");
    const sittings = attempt?.lines.map((line) => new Sitting(attempt, line)) ?? [];
    sittings.sort((a, b) => b.line.order - a.line.order);
    const earlier = sittings.find(({ state }) => state === "restarted") ?? sittings.at(0);
    if (!earlier) return undefined;
    if (earlier.state === "restarted") earlier.#act(RESUMED);
    if (isUnfinished(this.state)) this.leave("restarted");
    return earlier;
  }

  /** @param {Leaving} how @param {Partial<Attempt>} facts */
  leave(how, facts = {}) {
    const { playedAt, order } = this.line;
    this.#act(leaving(how), { plan: undefined, playedAt, order }, facts);
  }

  /** Add to what is known of the game, which moves nothing. @param {Partial<Attempt>} facts @param {Partial<Line>} ofLine */
  note(facts, ofLine = {}) {
    this.line = { ...this.line, ...ofLine };
    this.keep(facts);
  }

  /** Take up what other tabs and imports have noted. False if the game itself has moved on. */
  catchUp() {
    const attempt = findAttempt(this.attempt.id);
    const line = attempt?.lines.find(({ journal }) => journal === this.line.journal);
    const { state } = this;
    if (attempt && !line) return false;
    if (attempt && line) [this.attempt, this.line] = [attempt, line];
    return state === this.state && (this.#isUnderWay || !this.#isBegunElsewhere);
  }

  /** Whether there is anything to give up. A deal that is only opened has nothing. */
  get #isUnderWay() {
    return (
      (hasMoves(this.line.journal) || Boolean(this.attempt.follows)) && isUnfinished(this.state)
    );
  }

  /** Whether this is a deal that was only opened, and another tab has begun it. */
  get #isBegunElsewhere() {
    const others = attemptsAt(this.attempt).filter(
      ({ id, counts }) => counts && id !== this.attempt.id,
    );
    return (
      !this.line.journal &&
      others.some((attempt) =>
        resumableLines(attempt.lines).some((line) => new Sitting(attempt, line).#isUnderWay),
      )
    );
  }

  /** @param {Partial<Attempt>} facts @param {string[]} gestures */
  #begin(facts, gestures) {
    const journal = entering(new Progress().cards, this.progress.cards) + making(gestures);
    const next = Sitting.at(this.attempt, { counts: this.attempt.counts, ...facts }, journal);
    this.attempt = next.attempt;
    this.line = next.line;
    this.progress = next.progress;
  }

  /** @param {string} acts @param {Partial<Line>} ofLine @param {Partial<Attempt>} facts */
  #act(acts, ofLine = {}, facts = {}) {
    const { imported, ...line } = this.line;
    this.line = { ...line, ...stamp(), ...ofLine, journal: line.journal + acts };
    if (this.line.state === "won") this.line.plan = undefined;
    this.progress.add(acts);
    const { playedAt, order } = this.line;
    this.keep({ ...facts, days: this.days, playedAt, order });
  }

  /** Store the line with these facts, less any field that could not be read back. @param {Partial<Attempt>} facts */
  keep(facts) {
    readLocal();
    const news = { ...this.attempt, ...facts, lines: [this.line] };
    keepAttempt(isAttempt(news) ? news : (repaired(news) ?? this.attempt));
    this.attempt = findAttempt(this.attempt.id) ?? this.attempt;
  }
}

/** For an exercise, of which nothing is kept. */
export class Scratch extends Sitting {
  keep() {}
}

/** The line that a journal has become, which is the latest if tabs have parted it. @param {Attempt} attempt @param {string} journal */
export const lineFrom = ({ lines }, journal) =>
  lines
    .filter((line) => cameFrom(line, journal))
    .sort((a, b) => b.order - a.order)
    .at(0);
