/** The daily deals of a game, month by month. */

/** @import {GameInfo} from "../types.js" */

import { dateOf, dayName, dayOf, onNewDay, today } from "../lib/days.js";
import { fill, h } from "../lib/dom.js";
import { dailyDeal } from "../rules/catalogue.js";
import { addressOf, go } from "../shell/navigation.js";
import { button, buttonRow, figures, iconButton } from "../shell/widgets.js";
import { statistics } from "../store/outcomes.js";
import { openDialog } from "./dialog.js";

const WEEKDAYS = ["Mo", "Tu", "We", "Th", "Fr", "Sa", "Su"];

/** @param {GameInfo} info */
export function openCalendar(info) {
  const { daysWon: won, dailyStreak } = statistics(info.name);
  /** @param {string} day */
  const play = (day) => go(addressOf({ game: info.name, deal: dailyDeal(info, day) }), { day });
  const closed = openDialog(
    `Daily ${info.title}`,
    figures({ "Days won": won.size, "Daily streak": dailyStreak }),
    calendar(won, play),
    h("p", { class: "note" }, "Each day’s deal can be won, and is the same for everybody."),
    buttonRow(button("Play today’s deal", () => play(today()), "primary")),
  );
  onNewDay(() => openCalendar(info), closed);
}

/** @param {Set<string>} won @param {(day: string) => void} play */
function calendar(won, play) {
  const month = dateOf(today());
  month.setDate(1);
  const [title, grid] = [h("h3", { "aria-live": "polite" }), h("div", { class: "days" })];
  const later = iconButton("forward", "Next month", () => later.ariaDisabled === "true" || turn(1));
  /** @param {number} by */
  function turn(by) {
    month.setMonth(month.getMonth() + by);
    const days = daysOf(month);
    title.textContent = dayName(days[0], { month: "long", year: "numeric" });
    later.ariaDisabled = String(days.includes(today()));
    const names = WEEKDAYS.map((name) => h("span", { "aria-hidden": "true" }, name));
    const blanks = Array.from({ length: (month.getDay() + 6) % 7 }, () => h("span"));
    fill(grid, ...names, ...blanks, ...days.map((day) => dayButton(day, won.has(day), play)));
  }
  turn(0);
  const earlier = iconButton("back", "Previous month", () => turn(-1));
  return h(
    "div",
    { class: "calendar" },
    h("div", { class: "months" }, earlier, title, later),
    grid,
  );
}

/** @param {Date} month */
function daysOf(month) {
  const [year, index] = [month.getFullYear(), month.getMonth()];
  const length = new Date(year, index + 1, 0).getDate();
  return Array.from({ length }, (_, day) => dayOf(new Date(year, index, day + 1)));
}

/** @param {string} day @param {boolean} won @param {(day: string) => void} play */
function dayButton(day, won, play) {
  const attributes = {
    class: won && "won",
    disabled: day > today(),
    "aria-label": `${dayName(day)}${won ? ", won" : ""}`,
    "aria-current": day === today() && "date",
    onclick: () => play(day),
  };
  return h("button", attributes, String(dateOf(day).getDate()));
}
