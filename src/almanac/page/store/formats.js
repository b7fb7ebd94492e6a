/**
 * What is kept in the browser. Every later release must read these formats, so a field is never
 * removed or given a new meaning. `docs/page.md` describes them.
 */

/** @import {GameRecord} from "../types.js" */

/** The version in which each kind of entry is written. Saves and results are only ever read. */
export const VERSIONS = { settings: 1, save: 1, result: 1, attempt: 2, real: 1 };

/**
 * @typedef {object} Settings
 * @property {string} theme `system`, `light` or `dark`.
 * @property {boolean} fourColours
 * @property {boolean} leftHanded
 * @property {boolean} automatic
 * @property {boolean} tapPlays Otherwise a tap picks a card up, and the next puts it down.
 * @property {boolean} wholeRuns Whether a covered card may be lifted where cards move singly.
 * @property {boolean} letterKeys
 * @property {boolean} fairHints
 * @property {boolean} liveStatus
 * @property {boolean} tutor
 * @property {string[]} solved The lessons and practice positions that have been done.
 * @property {string} dealKind `any`, `winnable` or a grade.
 */

/**
 * One try at a deal. Dates are epoch milliseconds.
 * @typedef {object} Attempt
 * @property {string} id
 * @property {string} game
 * @property {string} [deal]
 * @property {string[]} [cards] In place of a deal number.
 * @property {boolean} counts False for a game that began with somebody's moves already made.
 * @property {string[]} days The dates for which it was opened as the daily deal.
 * @property {Line[]} lines One, unless copies of it have parted. None, if its moves were not kept.
 * @property {Win[]} wins
 * @property {boolean} undid
 * @property {boolean} hinted
 * @property {number} playedAt
 * @property {string} [follows] The attempt that a restart left for this one.
 * @property {number} [ended] Lines up to this revision were left for good.
 * @property {number} [lostAt] When it was given up.
 * @property {number} [score] How well it was played, from 0 to 100, once it has been reviewed.
 * @property {string} [plan] As JSON, a sure line that it was given. It is not exported.
 * @property {string[]} [supersedes] The turns of the archived lines that it was last written over.
 */

/**
 * @typedef {object} Line
 * @property {string} turns With commas between them. Each is what one undo takes back.
 * @property {number} played How many of the turns stand. The rest can be redone.
 * @property {number} elapsed Milliseconds on the clock.
 * @property {number} home
 * @property {"open" | "stuck" | "won"} state Won if its last turn wins, even if that is undone.
 * @property {number} revision Higher after each move. Clocks differ, so this orders copies.
 * @property {number} playedAt
 */

/**
 * A win, with the help that had been taken on its deal by then. It never changes.
 * @typedef {{at: number, elapsed: number, moves: number} & Help} Win
 * @typedef {{undid: boolean, hinted: boolean, restarted: boolean}} Help
 */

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

/** @typedef {{settings: Settings, save: Save, result: Result, attempt: Attempt, real: GameRecord}} Kinds */
/** @typedef {(value: any) => boolean} Check */

/** @type {Check} */
const flag = (value) => typeof value === "boolean";
/** @type {Check} */
const count = (value) => Number.isSafeInteger(value) && value >= 0;
/** @param {RegExp} pattern @returns {Check} */
const text = (pattern) => (value) => typeof value === "string" && pattern.test(value);
/** @param {Check} check @returns {Check} */
const listOf = (check) => (value) => Array.isArray(value) && value.every(check);
/** @param {Check} check @returns {Check} */
const optional = (check) => (value) => value === undefined || check(value);
/** @param {Record<string, Check>} fields @returns {Check} */
const shape = (fields) => (value) =>
  value instanceof Object && Object.entries(fields).every(([name, check]) => check(value[name]));

export const isDealNumber = text(/^[1-9]\d{0,19}$/);
const name = text(/^[\w-]{1,64}$/);
const day = text(/^\d{4}-\d\d-\d\d$/);
const cards = listOf(text(/^[2-9TJQKA][CSHD]$/));

/** @type {Check} */
const namesADeal = (value) =>
  name(value.game) && (value.cards ? cards(value.cards) : isDealNumber(value.deal));

const isSettings = shape({
  theme: name,
  fourColours: flag,
  leftHanded: flag,
  automatic: flag,
  tapPlays: flag,
  wholeRuns: optional(flag),
  letterKeys: flag,
  fairHints: flag,
  liveStatus: flag,
  tutor: optional(flag),
  solved: optional(listOf(name)),
  dealKind: name,
});

const isSave = shape({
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

const isResult = shape({
  playedAt: count,
  lostAt: optional(count),
  win: optional(shape({ at: count, elapsed: count, moves: count })),
  undid: flag,
  hinted: flag,
  days: listOf(day),
});

const isLine = shape({
  turns: text(/^([\w-]+([ ,][\w-]+)*)?$/),
  played: count,
  elapsed: count,
  home: count,
  state: text(/^(open|stuck|won)$/),
  revision: count,
  playedAt: count,
});

const isWin = shape({
  at: count,
  elapsed: count,
  moves: count,
  undid: flag,
  hinted: flag,
  restarted: flag,
});

const isAttempt = shape({
  id: text(/^[\w:-]{1,600}$/),
  counts: flag,
  days: listOf(day),
  lines: listOf(isLine),
  wins: listOf(isWin),
  undid: flag,
  hinted: flag,
  playedAt: count,
  follows: optional(name),
  ended: optional(count),
  lostAt: optional(count),
  score: optional(count),
  plan: optional(text(/^/)),
  supersedes: optional(listOf(text(/^/))),
});

/** @type {Record<keyof Kinds, Check>} */
export const IS_SOUND = {
  settings: isSettings,
  save: (value) => isSave(value) && namesADeal(value) && value.played <= value.turns.length,
  result: (value) => isResult(value) && namesADeal(value),
  attempt: (value) => isAttempt(value) && namesADeal(value),
  real: shape({ game: name, cards: listOf(text(/^[\w?.]{2,3}$/)), moves: listOf(name) }),
};

/**
 * What tells one deal from another.
 * @param {{game: string, deal?: string, cards?: string[]}} record
 */
export const dealKey = ({ game, deal, cards }) => `${game}:${deal ?? cards?.join("")}`;
