/** Days of the player's own calendar. A day is a string such as `2026-03-21`. */

import { locale } from "./language.js";

/**
 * Return the day on which a date falls in the player's time zone.
 * @param {Date} date
 */
export function dayOf(date) {
  const twoDigits = (/** @type {number} */ part) => String(part).padStart(2, "0");
  return `${date.getFullYear()}-${twoDigits(date.getMonth() + 1)}-${twoDigits(date.getDate())}`;
}

/** Return the present day in the player's time zone. */
export const today = () => dayOf(new Date());

/**
 * Return local noon of a day, which no change of the clocks can push into another day.
 * @param {string} day
 */
export const dateOf = (day) => new Date(`${day}T12:00`);

/**
 * Return the day that is `days` later than `day`, or earlier if `days` is negative.
 * @param {string} day
 * @param {number} days
 */
export function dayAfter(day, days) {
  const date = dateOf(day);
  date.setDate(date.getDate() + days);
  return dayOf(date);
}

/**
 * Return a day as it is written in the player's language: by default, like "21 March".
 * @param {string} day
 * @param {Intl.DateTimeFormatOptions} parts
 */
export const dayName = (day, parts = { day: "numeric", month: "long" }) =>
  dateOf(day).toLocaleDateString(locale(), parts);

/**
 * Call `callback` whenever the day changes, until the signal aborts. This polls the clock, because
 * one timer set for midnight would be late on a device that has slept.
 * @param {() => void} callback
 * @param {AbortSignal} until
 */
export function onNewDay(callback, until) {
  let day = today();
  function checkDay() {
    if (day === today()) return;
    day = today();
    callback();
  }
  const timer = setInterval(checkDay, 1000);
  until.addEventListener("abort", () => clearInterval(timer));
  document.addEventListener("visibilitychange", checkDay, { signal: until });
}
