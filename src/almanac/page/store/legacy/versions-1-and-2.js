/** Checking what versions 1 and 2 stored, and converting it to attempts of version 3. */

/** @import {GameRecord} from "../../types.js" */
/** @import {Attempt} from "../formats.js" */

import {
  isBoolean,
  isCount,
  isDay,
  isName,
  isString,
  listOf,
  matching,
  namesADeal,
  objectWith,
  optional,
} from "../checks.js";
import { gestureActs, jumpAct, LEAVING_ACTS, realCardsAct } from "../journal.js";
import { resultId } from "./version-3.js";

/**
 * A game under way, in version 1.
 * @typedef {object} Save
 * @property {string} id
 * @property {string} game
 * @property {string} [deal]
 * @property {string[]} [cards] In place of a deal number.
 * @property {string} [day] The date whose daily deal this is.
 * @property {string[]} turns Each is what one undo takes back: moves, with spaces between them.
 * @property {number} played How many of the turns stand. The rest can be redone.
 * @property {number} elapsed Milliseconds on the clock.
 * @property {number} home
 * @property {boolean} won
 * @property {boolean} undid
 * @property {boolean} hinted
 * @property {boolean} counts False for a game that began with somebody's moves already made.
 * @property {number} savedAt
 */

/**
 * All that version 1 remembered of one deal, however often it was played.
 * @typedef {object} Result
 * @property {string} game
 * @property {string} [deal]
 * @property {string[]} [cards]
 * @property {number} playedAt When it was last played.
 * @property {number} [lostAt] When it was first given up.
 * @property {{at: number, elapsed: number, moves: number}} [win] The first win.
 * @property {boolean} undid Whether undo was used before the first win.
 * @property {boolean} hinted Likewise for hints.
 * @property {string[]} days The dates on which it was the daily deal, and won as such.
 */

/**
 * An attempt in version 2. Lines up to the revision `ended` were left for good.
 * @typedef {Omit<Attempt, "lines" | "order"> & {lines: Line2[], ended?: number, plan?: string}}
 *   Attempt2
 */

/**
 * @typedef {object} Line2
 * @property {string} turns With commas between them. Each is what one undo takes back.
 * @property {number} played How many of the turns stand. The rest can be redone.
 * @property {number} elapsed
 * @property {number} home
 * @property {"open" | "stuck" | "won"} state Won if its last turn wins, even if that is undone.
 * @property {number} revision Higher after each move. It is 0 for a save of version 1 that may have
 *   been given up.
 * @property {number} playedAt
 */

const hasSavesFields = objectWith({
  id: isName,
  day: optional(isDay),
  turns: listOf(matching(/^[\w-]+( [\w-]+)*$/)),
  played: isCount,
  elapsed: isCount,
  home: isCount,
  won: isBoolean,
  undid: isBoolean,
  hinted: isBoolean,
  counts: isBoolean,
  savedAt: isCount,
});

const hasResultsFields = objectWith({
  playedAt: isCount,
  lostAt: optional(isCount),
  win: optional(objectWith({ at: isCount, elapsed: isCount, moves: isCount })),
  undid: isBoolean,
  hinted: isBoolean,
  days: listOf(isDay),
});

const isLine2 = objectWith({
  turns: matching(/^([\w-]+([ ,][\w-]+)*)?$/),
  played: isCount,
  elapsed: isCount,
  home: isCount,
  state: matching(/^(open|stuck|won)$/),
  revision: isCount,
  playedAt: isCount,
});

/**
 * Return whether the value is a valid save of version 1.
 * @param {any} value
 */
export const isSave = (value) =>
  hasSavesFields(value) && namesADeal(value) && value.played <= value.turns.length;

/**
 * Return whether the value is a valid result of version 1.
 * @param {any} value
 */
export const isResult = (value) => hasResultsFields(value) && namesADeal(value);

/** The check for the fields of an attempt that version 2 had in its own form. */
export const isAttempt2 = objectWith({
  lines: listOf(isLine2),
  ended: optional(isCount),
  plan: optional(isString),
});

/** The check for a game with real cards, as version 1 stored it. */
export const isRealGame = objectWith({
  game: isName,
  cards: listOf(matching(/^[\w?.]{2,3}$/)),
  moves: listOf(matching(/^\w[\w-]{0,63}$/)),
});

/**
 * Convert an attempt of version 2 to version 3, by writing a journal for each of its lines.
 * @param {Attempt2} attempt
 * @param {boolean} isArchived Whether it comes from the archive, where a later copy may have
 *   replaced a line.
 */
export function fromAttempt2({ lines, ended = -1, plan, ...fields }, isArchived = false) {
  /**
   * Convert one line of the attempt to version 3.
   * @param {Line2} line
   */
  function convertLine({ turns, played, revision, state, home, elapsed, playedAt }) {
    const gestures = turns ? turns.split(",") : [];
    const standing = gestures.slice(0, played).flatMap((gesture) => gesture.split(" "));
    const undone = played < gestures.length && state !== "won" ? jumpAct(standing.length) : "";
    const isLeft = state !== "won" && revision <= ended;
    const leavingAct = LEAVING_ACTS[fields.lostAt ? "given up" : "restarted"];
    const journal = gestureActs(gestures) + undone + (isLeft ? leavingAct : "");
    return {
      journal,
      since: 0,
      state,
      home,
      elapsed,
      playedAt,
      ...(plan && { plan }),
      ...(isArchived && { turns }),
      ...(!revision && { isFromSave: true }),
    };
  }
  return { ...fields, lines: lines.map(convertLine) };
}

/**
 * Convert a save of version 1 to an attempt. A save that is still stored was not given up, whatever
 * its deal's result says.
 * @param {Save} save
 */
export function fromSave(save) {
  const { id, game, deal, cards, day, counts, undid, hinted, played, elapsed, home } = save;
  const turns = save.turns.join();
  const playedAt = save.savedAt;
  const state = /** @type {"won" | "open"} */ (save.won ? "won" : "open");
  const line = { turns, played, elapsed, home, state, revision: 1, playedAt };
  const fields = { id, game, deal, cards, counts, undid, hinted, playedAt };
  return fromAttempt2({ ...fields, days: day ? [day] : [], lines: [line], wins: [] });
}

/**
 * Convert version 1's result of a deal to an attempt that has no lines.
 * @param {Result} result
 */
export function fromResult(result) {
  const { game, deal, cards, days, undid, hinted, playedAt, lostAt, win } = result;
  const wins = win ? [{ ...win, undid, hinted, restarted: false }] : [];
  const fields = { game, deal, cards, days, undid, hinted, playedAt, lostAt };
  return { id: resultId(result), ...fields, counts: true, lines: [], wins };
}

/**
 * Convert version 1's game with real cards to an attempt. It had no id, so one is made from its
 * first cards. Its time and its count of cards home are 0.
 * @param {GameRecord} record
 */
export function fromRealGame({ game, cards = [], moves }) {
  const id = `real-${game.slice(0, 40)}-${cards.slice(0, 6).join("").replace(/\W/g, "")}`;
  const journal = realCardsAct([], cards) + gestureActs(moves);
  const defaults = { counts: false, days: [], wins: [], undid: false, hinted: true, playedAt: 0 };
  const line = { journal, since: 0, state: "open", home: 0, elapsed: 0, playedAt: 0 };
  return { id, game, real: true, ...defaults, lines: [line] };
}
