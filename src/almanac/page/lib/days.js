/** Days of the player's own calendar, written `2026-03-21`. */

import { locale } from "./language.js";

/** @param {Date} date */
export function dayOf(date) {
  const two = (/** @type {number} */ part) => String(part).padStart(2, "0");
  return `${date.getFullYear()}-${two(date.getMonth() + 1)}-${two(date.getDate())}`;
}

export const today = () => dayOf(new Date());

/** Noon of the day, which no change of the clocks can push into another. @param {string} day */
export const dateOf = (day) => new Date(`${day}T12:00`);

/** So many days later, or earlier if it is negative. @param {string} day @param {number} days */
export function dayAfter(day, days) {
  const date = dateOf(day);
  date.setDate(date.getDate() + days);
  return dayOf(date);
}

/** @param {string} day @param {Intl.DateTimeFormatOptions} parts */
export const dayName = (day, parts = { day: "numeric", month: "long" }) =>
  dateOf(day).toLocaleDateString(locale(), parts);

/**
 * Call back whenever the date has changed. A timer alone would not do, since a device may sleep.
 * @param {() => void} act
 * @param {AbortSignal} until
 */
export function onNewDay(act, until) {
  let day = today();
  function look() {
    if (day === today()) return;
    day = today();
    act();
  }
  const timer = setInterval(look, 1000);
  until.addEventListener("abort", () => clearInterval(timer));
  document.addEventListener("visibilitychange", look, { signal: until });
}
