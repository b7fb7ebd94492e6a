/** Small validators, from which those of the stored formats are built. */

/** @typedef {(value: any) => boolean} Check */

/**
 * The check of each field of an object, by the field's name.
 * @typedef {Record<string, Check>} Fields
 */

/** The latest valid time, in epoch milliseconds. It is in the year 9999 in every time zone. */
export const LAST_TIME = Date.UTC(9999, 11, 31);

/**
 * The highest order of an event. An order runs ahead of the clock by one for each event, so none
 * comes near this.
 */
export const LAST_ORDER = 2 * LAST_TIME;

/** @type {Check} */
export const isBoolean = (value) => typeof value === "boolean";

/** @type {Check} */
export const isString = (value) => typeof value === "string";

/**
 * Return whether the value is a whole number from 0 up.
 * @type {Check}
 */
export const isCount = (value) => Number.isSafeInteger(value) && value >= 0;

/**
 * Return whether the value is a finite number from 0 up, which need not be whole.
 * @type {Check}
 */
export const isAmount = (value) => Number.isFinite(value) && value >= 0;

/**
 * Return a check for a whole number from 0 to `most`.
 * @param {number} most
 * @returns {Check}
 */
export const countUpTo = (most) => (value) => isCount(value) && value <= most;

/**
 * Return a check for a string that matches the pattern.
 * @param {RegExp} pattern
 * @returns {Check}
 */
export const matching = (pattern) => (value) => isString(value) && pattern.test(value);

/**
 * Return a check for an array whose items all pass this one.
 * @param {Check} check
 * @returns {Check}
 */
export const listOf = (check) => (value) => Array.isArray(value) && value.every(check);

/**
 * Return a check that passes undefined, and whatever this one passes.
 * @param {Check} check
 * @returns {Check}
 */
export const optional = (check) => (value) => value === undefined || check(value);

/**
 * Return a check for an object whose fields pass these checks. It may have other fields too.
 * @param {Fields} fields
 * @returns {Check}
 */
export function objectWith(fields) {
  const checks = Object.entries(fields);
  return (value) => value instanceof Object && checks.every(([name, check]) => check(value[name]));
}

export const isTime = countUpTo(LAST_TIME);
export const isOrder = countUpTo(LAST_ORDER);
export const isName = matching(/^[\w-]{1,64}$/);

/**
 * The check for a game's name with any house rules. The page need not know the game or the rules.
 */
export const isGameName = matching(/^(?=.{1,200}$)[\w-]{1,64}(,[\w-]+=[\w-]+)*$/);

const isDealNumber = matching(/^[1-9]\d{0,19}$/);
const isCardList = listOf(matching(/^[2-9TJQKA][CSHD]$/));
const looksLikeDay = matching(/^\d{4}-\d\d-\d\d$/);

/**
 * Return whether the value is a date that the calendar has, written like `2027-03-21`.
 * @type {Check}
 */
export const isDay = (value) =>
  looksLikeDay(value) && new Date(value).toJSON()?.startsWith(value) === true;

/**
 * Return whether an object has a valid `game`, and valid `cards` or else a valid `deal` number.
 * @type {Check}
 */
export const namesADeal = (value) =>
  isGameName(value.game) && (value.cards ? isCardList(value.cards) : isDealNumber(value.deal));

/**
 * Return the object without the fields that are undefined or fail their checks. A field that has no
 * check is kept.
 * @param {Record<string, any>} object
 * @param {Fields} fields
 */
export function validFields(object, fields) {
  const isValid = (/** @type {[string, unknown]} */ [key, value]) =>
    value !== undefined && (!Object.hasOwn(fields, key) || fields[key](value));
  return Object.fromEntries(Object.entries(object).filter(isValid));
}

/**
 * Return the items of a list that pass a check, or none if it is no list.
 * @param {unknown} list
 * @param {Check} check
 */
export const validItems = (list, check) => (Array.isArray(list) ? list.filter(check) : []);
