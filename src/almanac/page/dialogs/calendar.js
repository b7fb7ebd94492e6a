/** The daily deals of a game, month by month. */

/** @import {GameInfo} from "../types.js" */

import { dateOf, dayName, dayOf, onNewDay, today } from "../lib/days.js";
import { h, refill } from "../lib/dom.js";
import { t } from "../lib/language.js";
import { needsPeeking } from "../rules/catalogue.js";
import { openDialog } from "../shell/dialog.js";
import { playDaily } from "../shell/visits.js";
import { button, buttonRow, figures, iconButton } from "../shell/widgets.js";
import { attemptsChanged } from "../store/attempts.js";
import { dailyStreak, statistics } from "../store/outcomes.js";

/** Seven days from a Monday, from which the weekdays' names are taken. */
const A_WEEK = [1, 2, 3, 4, 5, 6, 7].map((day) => `2024-01-0${day}`);
/** Return the note that explains the daily deals and the calendar's dots. */
const calendarNote = () =>
  t(
    "Each day’s deal can be won, and is the same for everybody. Dots under a day mean that only the solver, which sees every card, has found how. A win in any game keeps the streak going.",
  );

/**
 * Open the dialog with a game's daily deals, at this month.
 * @param {GameInfo} info
 */
export function openCalendar(info) {
  const totals = h("div");
  const { element, drawMonth } = calendar(info);
  function draw() {
    const daysWon = statistics(info.name).daysWon.size;
    refill(totals, figures({ [t("Days won")]: daysWon, [t("Daily streak")]: dailyStreak() }));
    drawMonth();
  }
  draw();
  const closed = openDialog(
    t("Daily {game}", { game: info.title }),
    totals,
    element,
    h("p", { class: "note" }, calendarNote()),
    buttonRow(button(t("Play today’s deal"), () => playDaily(info, today()), "primary")),
  );
  attemptsChanged.listen(draw, closed);
  onNewDay(() => openCalendar(info), closed);
}

/**
 * Return the calendar's element, and a function that draws the month that it is at.
 * @param {GameInfo} info
 */
function calendar(info) {
  const month = dateOf(today());
  month.setDate(1);
  const title = h("h3", { "aria-live": "polite" });
  const grid = h("div", { class: "days" });
  const later = iconButton("forward", t("Next month"), () => {
    if (later.ariaDisabled !== "true") moveMonth(1);
  });
  /**
   * Go forward or back by so many months, and draw that month.
   * @param {number} by
   */
  function moveMonth(by) {
    month.setMonth(month.getMonth() + by);
    const days = daysOf(month);
    const won = statistics(info.name).daysWon;
    title.textContent = dayName(days[0], { month: "long", year: "numeric" });
    later.ariaDisabled = String(days.includes(today()));
    const names = A_WEEK.map((day) =>
      h("span", { "aria-hidden": "true" }, dayName(day, { weekday: "short" })),
    );
    const blanks = Array.from({ length: (month.getDay() + 6) % 7 }, () => h("span"));
    refill(grid, ...names, ...blanks, ...days.map((day) => dayButton(info, day, won.has(day))));
  }
  const earlier = iconButton("back", t("Previous month"), () => moveMonth(-1));
  const element = h(
    "div",
    { class: "calendar" },
    h("div", { class: "months" }, earlier, title, later),
    grid,
  );
  return { element, drawMonth: () => moveMonth(0) };
}

/**
 * Return every day of a date's month, each written as `2027-03-21`.
 * @param {Date} month
 */
function daysOf(month) {
  const year = month.getFullYear();
  const index = month.getMonth();
  const length = new Date(year, index + 1, 0).getDate();
  return Array.from({ length }, (_, day) => dayOf(new Date(year, index, day + 1)));
}

/**
 * Return the button that opens a day's deal, marked if it was won, or if only the solver has won
 * it.
 * @param {GameInfo} info
 * @param {string} day
 * @param {boolean} won
 */
function dayButton(info, day, won) {
  const isHard = !won && needsPeeking(info, day);
  const parts = { day: dayName(day) };
  let label = parts.day;
  if (won) label = t("{day}, won", parts);
  if (isHard) label = t("{day}, won only by the solver", parts);
  const attributes = {
    class: won ? "won" : isHard && "hard",
    disabled: day > today(),
    "aria-label": label,
    "aria-current": day === today() && "date",
    onclick: () => playDaily(info, day),
  };
  return h("button", attributes, String(dateOf(day).getDate()));
}
