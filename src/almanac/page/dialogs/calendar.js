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

/** From a Monday. */
const A_WEEK = [1, 2, 3, 4, 5, 6, 7].map((day) => `2024-01-0${day}`);
const about = () =>
  t(
    "Each day’s deal can be won, and is the same for everybody. Dots under a day mean that only the solver, which sees every card, has found how. A win in any game keeps the streak going.",
  );

/** @param {GameInfo} info */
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
    h("p", { class: "note" }, about()),
    buttonRow(button(t("Play today’s deal"), () => playDaily(info, today()), "primary")),
  );
  attemptsChanged.listen(draw, closed);
  onNewDay(() => openCalendar(info), closed);
}

/** Returns the calendar, at this month, and the function that draws its days. @param {GameInfo} info */
function calendar(info) {
  const month = dateOf(today());
  month.setDate(1);
  const [title, grid] = [h("h3", { "aria-live": "polite" }), h("div", { class: "days" })];
  const later = iconButton(
    "forward",
    t("Next month"),
    () => later.ariaDisabled === "true" || turn(1),
  );
  /** @param {number} by */
  function turn(by) {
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
  const earlier = iconButton("back", t("Previous month"), () => turn(-1));
  const element = h(
    "div",
    { class: "calendar" },
    h("div", { class: "months" }, earlier, title, later),
    grid,
  );
  return { element, drawMonth: () => turn(0) };
}

/** @param {Date} month */
function daysOf(month) {
  const [year, index] = [month.getFullYear(), month.getMonth()];
  const length = new Date(year, index + 1, 0).getDate();
  return Array.from({ length }, (_, day) => dayOf(new Date(year, index, day + 1)));
}

/** @param {GameInfo} info @param {string} day @param {boolean} won */
function dayButton(info, day, won) {
  const isHard = !won && needsPeeking(info, day);
  const parts = { day: dayName(day) };
  const label = won
    ? t("{day}, won", parts)
    : isHard
      ? t("{day}, won only by the solver", parts)
      : parts.day;
  const attributes = {
    class: won ? "won" : isHard && "hard",
    disabled: day > today(),
    "aria-label": label,
    "aria-current": day === today() && "date",
    onclick: () => playDaily(info, day),
  };
  return h("button", attributes, String(dateOf(day).getDate()));
}
