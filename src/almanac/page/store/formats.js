/**
 * The formats of what the browser stores. Every later release must read these formats, so a field
 * is never removed or given a new meaning. `legacy` has the earlier ones, and
 * `docs/developing/storage.md` describes them all.
 */

/** @import {Check} from "./checks.js" */

import {
  countUpTo,
  isAmount,
  isBoolean,
  isCount,
  isDay,
  isGameName,
  isName,
  isOrder,
  isString,
  isTime,
  listOf,
  matching,
  namesADeal,
  objectWith,
  optional,
} from "./checks.js";
import { isJournal } from "./journal.js";

/** The version in which each kind of entry is written. */
export const VERSIONS = { settings: 1, attempt: 4, backup: 4 };

/**
 * @typedef {object} Settings
 * @property {string} theme `system`, `light` or `dark`.
 * @property {string} look The table and its card backs. Empty for the site's own choice.
 * @property {string} language Its code. Empty for the browser's.
 * @property {string} pace Of animation: `slow`, `normal`, `fast` or `none`.
 * @property {boolean} largePrint
 * @property {boolean} sound
 * @property {boolean} counters Whether the clock and the move count show.
 * @property {boolean} fourColours
 * @property {boolean} leftHanded
 * @property {boolean} automatic Whether safe cards go home by themselves.
 * @property {boolean} tapPlays Otherwise a tap picks a card up, and the next puts it down.
 * @property {boolean} wholeRuns Whether a covered card may be lifted where cards move singly.
 * @property {boolean} letterKeys
 * @property {boolean} fairHints
 * @property {boolean} liveStatus
 * @property {boolean} tutor
 * @property {boolean} marksSoon Whether the plaque of the cross marks the ranks that are wanted
 *   soon.
 * @property {string[]} solved The lessons and practice positions that have been done.
 * @property {string} dealKind `any`, `winnable` or a grade.
 */

/**
 * One try at a deal. All of it only ever grows. Times are epoch milliseconds, and are only shown:
 * events are sorted by their `order`, which is higher than that of all that the browser then knew.
 * @typedef {object} Attempt
 * @property {string} id
 * @property {string} game Its name, with any house rules: `four-seasons,passes=2`.
 * @property {string} [deal]
 * @property {string[]} [cards] In place of a deal number.
 * @property {boolean} [real] In place of either: it is played with real cards, which its lines
 *   hold.
 * @property {boolean} counts False for real cards, and if it began with somebody's moves made.
 * @property {string[]} days The dates whose daily deal it was played as.
 * @property {Line[]} lines One, unless copies of it have parted. None, if its moves were not kept.
 * @property {Win[]} wins
 * @property {boolean} undid
 * @property {boolean} hinted
 * @property {number} playedAt
 * @property {number} order Of the last act.
 * @property {string} [follows] The id of the attempt that a restart left for this one.
 * @property {number} [lostAt] When it was first given up.
 * @property {number} [lostOrder] The order of that.
 * @property {string[]} [lostPaths] The positions that are proven to be lost: see `proofs.js`.
 * @property {Assessment} [assessedWin] The worst assessment that it has had as a win.
 * @property {Assessment} [assessedLoss] The worst assessment that it has had at any other end.
 * @property {number} [score] From 0 to 100, by the formula of earlier releases. It is no longer
 *   written.
 * @property {string[]} [missed] Stored with that score: the habit that was missed in each turn that
 *   could have been played better.
 */

/**
 * What is kept of the coach's judgement of a game.
 * @typedef {object} Assessment
 * @property {number} [score] From 0 to 100. There is none if nothing was at stake.
 * @property {number} lost The sum of its turns' costs: 0.31 is 31 points.
 * @property {Record<string, number>} habits The same sum for each habit.
 */

/**
 * One way in which an attempt has gone: a branch of its history.
 * @typedef {object} Line
 * @property {string} journal All that the player did: see `journal.js`.
 * @property {number} since The length that the journal had when this browser took the line up.
 * @property {"open" | "stuck" | "won"} state How its table stands.
 * @property {number} home How many cards are on the foundations.
 * @property {number} elapsed Milliseconds on the clock.
 * @property {number} playedAt
 * @property {number} order Of the last act.
 * @property {string} [plan] As JSON, a hint that is sure to win from it. It is not exported.
 * @property {boolean} [imported] It came in a backup, and has never been played on in this browser.
 */

/**
 * A win, with the help that had been taken on its deal by then. It never changes.
 * @typedef {{at: number, order: number, elapsed: number, moves: number} & Help} Win
 */

/**
 * The kinds of help that keep a win from being unaided.
 * @typedef {{undid: boolean, hinted: boolean, restarted: boolean}} Help
 */

const isNameOrEmpty = matching(/^[\w-]{0,64}$/);

/** @type {Record<keyof Settings, Check>} */
export const SETTINGS_FIELDS = {
  theme: isName,
  look: isNameOrEmpty,
  language: isNameOrEmpty,
  pace: isName,
  largePrint: isBoolean,
  sound: isBoolean,
  counters: isBoolean,
  fourColours: isBoolean,
  leftHanded: isBoolean,
  automatic: isBoolean,
  tapPlays: isBoolean,
  wholeRuns: isBoolean,
  letterKeys: isBoolean,
  fairHints: isBoolean,
  liveStatus: isBoolean,
  tutor: isBoolean,
  marksSoon: isBoolean,
  solved: listOf(isName),
  dealKind: isName,
};

const MOST_CARDS = 4 * 52;

export const LINE_FIELDS = {
  journal: isJournal,
  since: isCount,
  state: matching(/^(open|stuck|won)$/),
  home: countUpTo(MOST_CARDS),
  elapsed: isCount,
  playedAt: isTime,
  order: isOrder,
  plan: optional(isString),
  imported: optional(isBoolean),
};

export const WIN_FIELDS = {
  at: isTime,
  order: isOrder,
  elapsed: isCount,
  moves: isCount,
  undid: isBoolean,
  hinted: isBoolean,
  restarted: isBoolean,
};

const isAssessment = objectWith({
  score: optional(countUpTo(100)),
  lost: isAmount,
  habits: (value) => value instanceof Object && Object.values(value).every(isAmount),
});

export const ATTEMPT_FIELDS = {
  counts: isBoolean,
  days: listOf(isDay),
  lines: listOf(objectWith(LINE_FIELDS)),
  wins: listOf(objectWith(WIN_FIELDS)),
  undid: isBoolean,
  hinted: isBoolean,
  playedAt: isTime,
  order: isOrder,
  follows: optional(isName),
  lostAt: optional(isTime),
  lostOrder: optional(isOrder),
  lostPaths: optional(listOf(matching(/^([\w?. -]+ )?$/))),
  assessedWin: optional(isAssessment),
  assessedLoss: optional(isAssessment),
  score: optional(countUpTo(100)),
  missed: optional(listOf(isName)),
};

const hasIdAndGame = objectWith({ id: matching(/^[\w:-]{1,600}$/), game: isGameName });
const hasAttemptFields = objectWith(ATTEMPT_FIELDS);

/**
 * Return whether the value has what no attempt can do without: a valid id, game and deal.
 * @type {Check}
 */
export const isIdentified = (value) =>
  hasIdAndGame(value) && (value.real === true || namesADeal(value));

/**
 * Return whether the value is an attempt in today's format, with every field valid.
 * @param {any} value
 * @returns {value is Attempt}
 */
export const isAttempt = (value) => isIdentified(value) && hasAttemptFields(value);

/**
 * Return a string that identifies a game's deal. All of a game's attempts with real cards share
 * one.
 * @param {{game: string, deal?: string, cards?: string[], real?: boolean}} record
 */
export const dealKey = ({ game, deal, cards, real }) =>
  `${game}:${real ? "real" : (deal ?? cards?.join(""))}`;
