/**
 * What is kept in the browser. Every later release must read these formats, so a field is never
 * removed or given a new meaning. `docs/page.md` describes them.
 */

export const VERSION = 1;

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
 * @property {string} dealKind `any`, `winnable` or a grade.
 */

/**
 * A game under way.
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
 * All that is remembered of one deal, however often it was played. Dates are epoch milliseconds.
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

/** @typedef {{settings: Settings, save: Save, result: Result}} Kinds */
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

/** @type {Record<keyof Kinds, Check>} */
export const IS_SOUND = {
  settings: isSettings,
  save: (value) => isSave(value) && namesADeal(value) && value.played <= value.turns.length,
  result: (value) => isResult(value) && namesADeal(value),
};

/**
 * What tells one deal from another.
 * @param {{game: string, deal?: string, cards?: string[]}} record
 */
export const dealKey = ({ game, deal, cards }) => `${game}:${deal ?? cards?.join("")}`;
