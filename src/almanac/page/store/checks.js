/** Small checks, from which those of the stored formats are built. */

/** @typedef {(value: any) => boolean} Check */
/** @typedef {Record<string, Check>} Fields The check of each field of an object, by its name. */

/** The last moment of the year 9999 in every time zone, in epoch milliseconds. */
export const LAST_TIME = Date.UTC(9999, 11, 31);

/** An order runs ahead of the clock by one for each event, so no true one comes near this. */
export const LAST_ORDER = 2 * LAST_TIME;

/** @type {Check} */
export const flag = (value) => typeof value === "boolean";
/** @type {Check} */
export const count = (value) => Number.isSafeInteger(value) && value >= 0;
/** A number from 0 up, which need not be whole. @type {Check} */
export const amount = (value) => Number.isFinite(value) && value >= 0;
/** @param {number} most @returns {Check} */
export const upTo = (most) => (value) => count(value) && value <= most;
/** @param {RegExp} pattern @returns {Check} */
export const text = (pattern) => (value) => typeof value === "string" && pattern.test(value);
/** @param {Check} check @returns {Check} */
export const listOf = (check) => (value) => Array.isArray(value) && value.every(check);
/** @param {Check} check @returns {Check} */
export const optional = (check) => (value) => value === undefined || check(value);
/** @param {Fields} fields @returns {Check} */
export const shape = (fields) => (value) =>
  value instanceof Object && Object.entries(fields).every(([name, check]) => check(value[name]));

export const time = upTo(LAST_TIME);
export const order = upTo(LAST_ORDER);
export const name = text(/^[\w-]{1,64}$/);
/** A game's name with any house rules. The page need not know the game, or its rules' keys. */
export const gameName = text(/^(?=.{1,200}$)[\w-]{1,64}(,[\w-]+=[\w-]+)*$/);
const isDealNumber = text(/^[1-9]\d{0,19}$/);
const cards = listOf(text(/^[2-9TJQKA][CSHD]$/));

/** Whether it is a date that the calendar has, written `2027-03-21`. @type {Check} */
export const day = (value) =>
  text(/^\d{4}-\d\d-\d\d$/)(value) && new Date(value).toJSON()?.startsWith(value) === true;

/** @type {Check} */
export const namesADeal = (value) =>
  gameName(value.game) && (value.cards ? cards(value.cards) : isDealNumber(value.deal));

/**
 * Returns the object without the fields that fail their checks. A field that has no check is kept.
 * @param {Record<string, any>} object
 * @param {Fields} fields
 */
export function soundFields(object, fields) {
  const isSound = (/** @type {[string, unknown]} */ [key, value]) =>
    value !== undefined && (!Object.hasOwn(fields, key) || fields[key](value));
  return Object.fromEntries(Object.entries(object).filter(isSound));
}

/** Returns the items of a list that pass a check, or none if it is no list. @param {unknown} list @param {Check} check */
export const soundItems = (list, check) => (Array.isArray(list) ? list.filter(check) : []);
