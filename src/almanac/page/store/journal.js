/**
 * A journal is all that a player did in one line of play, in order. It is only ever added to, so
 * one copy of a game came from another just if it starts with it. Each act ends with a comma.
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

/** @typedef {"given up" | "restarted" | "refused"} Leaving */

const ACT = /^(?:\w[\w-]*(?: [\w-]+)*|@\d+|![a-z-]+|\+\w\w|\*[\w?.]*)$/;
export const [RESUMED, CLEARED] = ["!resumed,", "!cleared,"];
/** @type {Leaving[]} */
const LEAVINGS = ["given up", "restarted", "refused"];

/** @param {string} journal */
const actsOf = (journal) => journal.split(",").slice(0, -1);

/** @param {unknown} value */
export const isJournal = (value) =>
  typeof value === "string" &&
  (!value || value.endsWith(",")) &&
  actsOf(value).every((act) => ACT.test(act));

/** @param {string[]} gestures Each is moves, with spaces between them. */
export const making = (gestures) => gestures.map((gesture) => `${gesture},`).join("");

/** @param {number} moves */
export const standingAt = (moves) => `@${moves},`;

/** @param {Leaving} how */
export const leaving = (how) => `!${how.replace(" ", "-")},`;

/** @param {string[]} before @param {string[]} cards The real cards, as they were and are. */
export function entering(before, cards) {
  const card = cards.at(-2) ?? "";
  const isNext = /^\w\w$/.test(card) && String(before.toSpliced(-1, 0, card)) === String(cards);
  if (isNext) return `+${card},`;
  return String(before) === String(cards) ? "" : `*${cards.join(".")},`;
}

/** How the game was left, if it was. @param {string} journal */
export const leavingOf = (journal) => LEAVINGS.find((how) => journal.endsWith(leaving(how)));

/** Whether any move was ever made. @param {string} journal */
export const hasMoves = (journal) => /(^|,)\w/.test(journal);

/** Returns how many moves were made, undone ones too. @param {string} journal */
export const movesEverMade = (journal) => journal.match(/(^|[, ])\w/g)?.length ?? 0;

/** Where a journal leaves its game. */
export class Progress {
  /** Those that stand, and then those that can be redone. @type {string[]} */
  moves = [];
  /** How many stand. */
  at = 0;
  /** The real cards that have been entered. */
  cards = [THE_REST];
  /** After how many moves each gesture ends, in rising order. @type {number[]} */
  #ends = [];

  constructor(journal = "") {
    this.add(journal);
  }

  /** @param {string} acts */
  add(acts) {
    for (const act of actsOf(acts)) {
      const rest = act.slice(1);
      if (act[0] === "@") this.#stand(Math.min(Number(rest), this.moves.length));
      else if (act[0] === "+") this.cards = this.cards.toSpliced(-1, 0, rest);
      else if (act[0] === "*") this.cards = rest.match(/\.\.\.$|[^.]+/g) ?? [];
      else if (`${act},` === CLEARED) [this.moves, this.at, this.#ends] = [[], 0, []];
      else if (act[0] !== "!") this.#make(act.split(" "));
    }
  }

  get standing() {
    return this.moves.slice(0, this.at);
  }

  /** How many moves would stand after an undo. */
  get undone() {
    return this.#ends.findLast((end) => end < this.at) ?? 0;
  }

  /** And after a redo. */
  get redone() {
    return this.#ends.find((end) => end > this.at) ?? this.at;
  }

  /** The gestures that make the moves after the first so many, up to so many. @param {number} from @param {number} to */
  gestures(from, to) {
    const ends = this.#ends.filter((end) => from < end && end <= to);
    return ends.map((end, n) => this.moves.slice(ends[n - 1] ?? from, end).join(" "));
  }

  /** A jump into a gesture parts it in two. @param {number} at */
  #stand(at) {
    this.at = at;
    if (at && !this.#ends.includes(at)) this.#ends = [...this.#ends, at].sort((a, b) => a - b);
  }

  /** @param {string[]} moves */
  #make(moves) {
    while (this.#ends[this.#ends.length - 1] > this.at) this.#ends.pop();
    this.moves.length = this.at;
    for (const move of moves) this.moves.push(move);
    this.at = this.moves.length;
    this.#ends.push(this.at);
  }
}

/** @param {string[]} moves @param {string[]} first */
export const beginsWith = (moves, first) => first.every((move, n) => move === moves[n]);
