/**
 * Writing and reading journals. A journal is all that a player did in one line of play, in order.
 * It is only ever added to, so one copy of a game came from another just if it starts with it. Each
 * act ends with a comma. A move *stands* if it has been made and not undone.
 *
 *     d w-h          a gesture: its moves, which take the place of any that were undone
 *     @12            undo, redo or a jump, after which so many moves stand
 *     !given-up      the game was left for a new deal; or `!restarted`, for the same one
 *     !resumed       a restart was taken back
 *     !refused       the rules would not replay it
 *     +7H            a real card came up
 *     *7D.AD....     the real cards are now these
 *     !cleared       the moves are forgotten, since a real card was put right
 */

import { THE_REST } from "../rules/cards.js";

/**
 * A way in which a game is left without being won.
 * @typedef {"given up" | "restarted" | "refused"} Leaving
 */

const ACT = /^(?:\w[\w-]*(?: [\w-]+)*|@\d+|![a-z-]+|\+\w\w|\*[\w?.]*)$/;
export const RESUMED = "!resumed,";
export const CLEARED = "!cleared,";

/**
 * The act that records each way of leaving a game.
 * @type {Record<Leaving, string>}
 */
export const LEAVING_ACTS = {
  "given up": "!given-up,",
  restarted: "!restarted,",
  refused: "!refused,",
};
const LEAVINGS = /** @type {Leaving[]} */ (Object.keys(LEAVING_ACTS));

/**
 * Return a journal's acts, without their commas.
 * @param {string} journal
 */
const actsOf = (journal) => journal.split(",").slice(0, -1);

/**
 * Return whether the value is a well-formed journal. Its moves are not checked against the rules.
 * @param {unknown} value
 */
export const isJournal = (value) =>
  typeof value === "string" &&
  (!value || value.endsWith(",")) &&
  actsOf(value).every((act) => ACT.test(act));

/**
 * Return the acts that record these gestures.
 * @param {string[]} gestures Each is moves, with spaces between them.
 */
export const gestureActs = (gestures) => gestures.map((gesture) => `${gesture},`).join("");

/**
 * Return the act that records an undo, a redo or a jump, after which so many moves stand.
 * @param {number} moves
 */
export const jumpAct = (moves) => `@${moves},`;

/**
 * Return the act that changes the real cards from one list to the other, or "" if they are the
 * same.
 * @param {string[]} before
 * @param {string[]} after
 */
export function realCardsAct(before, after) {
  const newest = after.at(-2) ?? "";
  const withNewest = before.toSpliced(-1, 0, newest);
  if (/^\w\w$/.test(newest) && String(withNewest) === String(after)) return `+${newest},`;
  return String(before) === String(after) ? "" : `*${after.join(".")},`;
}

/**
 * Return how a journal's game was left, or undefined if its last act does not leave it.
 * @param {string} journal
 */
export const leavingOf = (journal) => LEAVINGS.find((how) => journal.endsWith(LEAVING_ACTS[how]));

/**
 * Return whether a journal has any move, even one that was undone.
 * @param {string} journal
 */
export const hasMoves = (journal) => /(^|,)\w/.test(journal);

/**
 * Return how many moves a journal has, counting those that were undone.
 * @param {string} journal
 */
export const movesEverMade = (journal) => journal.match(/(^|[, ])\w/g)?.length ?? 0;

/**
 * The state in which a journal leaves its game: the moves, how many of them stand, and any real
 * cards.
 */
export class Progress {
  /**
   * The moves that stand, and then those that can be redone.
   * @type {string[]}
   */
  moves = [];
  /** How many moves stand. */
  at = 0;
  /** The real cards that have been entered. */
  cards = [THE_REST];
  /**
   * After how many moves each gesture ends, in rising order.
   * @type {number[]}
   */
  #gestureEnds = [];

  constructor(journal = "") {
    this.add(journal);
  }

  /**
   * Update the state with further acts of the journal.
   * @param {string} acts
   */
  add(acts) {
    for (const act of actsOf(acts)) {
      const mark = act[0];
      const rest = act.slice(1);
      if (mark === "@") this.#jumpTo(Math.min(Number(rest), this.moves.length));
      else if (mark === "+") this.cards = this.cards.toSpliced(-1, 0, rest);
      else if (mark === "*") this.cards = rest.match(/\.\.\.$|[^.]+/g) ?? [];
      else if (mark !== "!") this.#addGesture(act.split(" "));
      else if (`${act},` === CLEARED) this.#clearMoves();
    }
  }

  /** The moves that have been made and not undone. */
  get standing() {
    return this.moves.slice(0, this.at);
  }

  /** How many moves would stand after an undo. */
  get undone() {
    return this.#gestureEnds.findLast((end) => end < this.at) ?? 0;
  }

  /** How many moves would stand after a redo. */
  get redone() {
    return this.#gestureEnds.find((end) => end > this.at) ?? this.at;
  }

  /**
   * Return the gestures between two counts of moves, each as its moves with spaces between them.
   * @param {number} from
   * @param {number} to
   */
  gestures(from, to) {
    const ends = this.#gestureEnds.filter((end) => from < end && end <= to);
    return ends.map((end, index) => this.moves.slice(ends[index - 1] ?? from, end).join(" "));
  }

  /**
   * Let so many moves stand. A jump into the middle of a gesture splits it in two.
   * @param {number} at
   */
  #jumpTo(at) {
    this.at = at;
    if (!at || this.#gestureEnds.includes(at)) return;
    this.#gestureEnds.push(at);
    this.#gestureEnds.sort((a, b) => a - b);
  }

  /**
   * Add one gesture after the standing moves, in place of any that could be redone.
   * @param {string[]} moves
   */
  #addGesture(moves) {
    while ((this.#gestureEnds.at(-1) ?? 0) > this.at) this.#gestureEnds.pop();
    this.moves.length = this.at;
    for (const move of moves) this.moves.push(move);
    this.at = this.moves.length;
    this.#gestureEnds.push(this.at);
  }

  /** Forget every move, and keep the real cards. */
  #clearMoves() {
    this.moves = [];
    this.at = 0;
    this.#gestureEnds = [];
  }
}

/**
 * Return whether a list begins with all the items of `prefix`.
 * @param {string[]} list
 * @param {string[]} prefix
 */
export const beginsWith = (list, prefix) => prefix.every((item, index) => item === list[index]);
