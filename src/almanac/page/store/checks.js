/** Small checks, from which those of the stored formats are built. */

/** @typedef {(value: any) => boolean} Check */

/** @type {Check} */
export const flag = (value) => typeof value === "boolean";
/** @type {Check} */
export const count = (value) => Number.isSafeInteger(value) && value >= 0;
/** @param {RegExp} pattern @returns {Check} */
export const text = (pattern) => (value) => typeof value === "string" && pattern.test(value);
/** @param {Check} check @returns {Check} */
export const listOf = (check) => (value) => Array.isArray(value) && value.every(check);
/** @param {Check} check @returns {Check} */
export const optional = (check) => (value) => value === undefined || check(value);
/** @param {Record<string, Check>} fields @returns {Check} */
export const shape = (fields) => (value) =>
  value instanceof Object && Object.entries(fields).every(([name, check]) => check(value[name]));

const isDealNumber = text(/^[1-9]\d{0,19}$/);
export const name = text(/^[\w-]{1,64}$/);
export const day = text(/^\d{4}-\d\d-\d\d$/);
const cards = listOf(text(/^[2-9TJQKA][CSHD]$/));

/** @type {Check} */
export const namesADeal = (value) =>
  name(value.game) && (value.cards ? cards(value.cards) : isDealNumber(value.deal));
