/** What versions 1 and 2 kept, as attempts of version 3. */

/** @import {GameRecord} from "../../types.js" */
/** @import {Attempt} from "../formats.js" */

import { count, day, flag, listOf, name, namesADeal, optional, shape, text } from "../checks.js";
import { entering, leaving, making, standingAt } from "../journal.js";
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
 * @typedef {Omit<Attempt, "lines" | "order"> & {lines: Line2[], ended?: number, plan?: string}} Attempt2
 */

/**
 * @typedef {object} Line2
 * @property {string} turns With commas between them. Each is what one undo takes back.
 * @property {number} played How many of the turns stand. The rest can be redone.
 * @property {number} elapsed
 * @property {number} home
 * @property {"open" | "stuck" | "won"} state Won if its last turn wins, even if that is undone.
 * @property {number} revision Higher after each move. It is 0 for a save of version 1 that may have been given up.
 * @property {number} playedAt
 */

const hasSavesFields = shape({
  id: name,
  day: optional(day),
  turns: listOf(text(/^[\w-]+( [\w-]+)*$/)),
  played: count,
  elapsed: count,
  home: count,
  won: flag,
  undid: flag,
  hinted: flag,
  counts: flag,
  savedAt: count,
});

const hasResultsFields = shape({
  playedAt: count,
  lostAt: optional(count),
  win: optional(shape({ at: count, elapsed: count, moves: count })),
  undid: flag,
  hinted: flag,
  days: listOf(day),
});

const isLine2 = shape({
  turns: text(/^([\w-]+([ ,][\w-]+)*)?$/),
  played: count,
  elapsed: count,
  home: count,
  state: text(/^(open|stuck|won)$/),
  revision: count,
  playedAt: count,
});

/** @param {any} value */
export const isSave = (value) =>
  hasSavesFields(value) && namesADeal(value) && value.played <= value.turns.length;

/** @param {any} value */
export const isResult = (value) => hasResultsFields(value) && namesADeal(value);

/** @param {any} value */
export const isAttempt2 = (value) =>
  shape({ lines: listOf(isLine2), ended: optional(count), plan: optional(text(/^/)) })(value);

export const isRealGame = shape({
  game: name,
  cards: listOf(text(/^[\w?.]{2,3}$/)),
  moves: listOf(text(/^\w[\w-]{0,63}$/)),
});

/** @param {Attempt2} attempt @param {boolean} isArchived */
export function fromAttempt2({ lines, ended = -1, plan, ...facts }, isArchived = false) {
  /** @param {Line2} line */
  function converted({ turns, played, revision, state, home, elapsed, playedAt }) {
    const gestures = turns ? turns.split(",") : [];
    const standing = gestures.slice(0, played).flatMap((gesture) => gesture.split(" "));
    const undone = played < gestures.length && state !== "won" ? standingAt(standing.length) : "";
    const isLeft = state !== "won" && revision <= ended;
    const left = isLeft ? leaving(facts.lostAt ? "given up" : "restarted") : "";
    return {
      ...{ journal: making(gestures) + undone + left, since: 0, state, home, elapsed, playedAt },
      ...(plan && { plan }),
      ...(isArchived && { turns }),
      ...(!revision && { isFromSave: true }),
    };
  }
  return { ...facts, lines: lines.map(converted) };
}

/** A save that is still kept was not given up, whatever its deal's result says. @param {Save} save */
export function fromSave(save) {
  const { id, game, deal, cards, day, counts, undid, hinted, played, elapsed, home } = save;
  const [turns, playedAt] = [save.turns.join(), save.savedAt];
  const state = /** @type {"won" | "open"} */ (save.won ? "won" : "open");
  const line = {
    turns,
    played,
    elapsed,
    home,
    state,
    revision: 1,
    playedAt,
  };
  const facts = { id, game, deal, cards, counts, undid, hinted, playedAt };
  return fromAttempt2({ ...facts, days: day ? [day] : [], lines: [line], wins: [] });
}

/** @param {Result} result */
export function fromResult(result) {
  const { game, deal, cards, days, undid, hinted, playedAt, lostAt, win } = result;
  const wins = win ? [{ ...win, undid, hinted, restarted: false }] : [];
  const facts = { game, deal, cards, days, undid, hinted, playedAt, lostAt };
  return { id: resultId(result), ...facts, counts: true, lines: [], wins };
}

/** It had no name, so it is named by its first cards. Nor had it a date or a count. @param {GameRecord} record */
export function fromRealGame({ game, cards = [], moves }) {
  const id = `real-${game.slice(0, 40)}-${cards.slice(0, 6).join("").replace(/\W/g, "")}`;
  const journal = entering([], cards) + making(moves);
  const marks = { counts: false, days: [], wins: [], undid: false, hinted: true, playedAt: 0 };
  const line = { journal, since: 0, state: "open", home: 0, elapsed: 0, playedAt: 0 };
  return { id, game, real: true, ...marks, lines: [line] };
}
