/** The daily deals of a game, month by month. */

/** @import {GameInfo} from "../types.js" */

import { dateOf, dayName, dayOf, onNewDay, today } from "../lib/days.js";
import { fill, h } from "../lib/dom.js";
import { t } from "../lib/language.js";
import { dailyDeal, needsPeeking } from "../rules/catalogue.js";
import { openDialog } from "../shell/dialog.js";
import { addressOf, go } from "../shell/navigation.js";
import { button, buttonRow, figures, iconButton } from "../shell/widgets.js";
import { dailyStreak, statistics } from "../store/outcomes.js";

/** From a Monday. */
const A_WEEK = [1, 2, 3, 4, 5, 6, 7].map((day) => `2024-01-0${day}`);
const about = () =>
  t(
    "Each day’s deal can be won, and is the same for everybody. Dots under a day mean that only the solver, which sees every card, has found how. A win in any game keeps the streak going.",
  );

/** @param {GameInfo} info @param {string} day */
export const playDaily = (info, day) =>
  go(addressOf({ game: info.name, deal: dailyDeal(info, day) }), { day });

/** @param {GameInfo} info */
export function openCalendar(info) {
  const won = statistics(info.name).daysWon;
  const closed = openDialog(
    t("Daily {game}", { game: info.title }),
    figures({ [t("Days won")]: won.size, [t("Daily streak")]: dailyStreak() }),
    calendar(info, won),
    h("p", { class: "note" }, about()),
    buttonRow(button(t("Play today’s deal"), () => playDaily(info, today()), "primary")),
  );
  onNewDay(() => openCalendar(info), closed);
}

/** @param {GameInfo} info @param {Set<string>} won */
function calendar(info, won) {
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
    title.textContent = dayName(days[0], { month: "long", year: "numeric" });
    later.ariaDisabled = String(days.includes(today()));
    const names = A_WEEK.map((day) =>
      h("span", { "aria-hidden": "true" }, dayName(day, { weekday: "short" })),
    );
    const blanks = Array.from({ length: (month.getDay() + 6) % 7 }, () => h("span"));
    fill(grid, ...names, ...blanks, ...days.map((day) => dayButton(info, day, won.has(day))));
  }
  turn(0);
  const earlier = iconButton("back", t("Previous month"), () => turn(-1));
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
