/** The deal of the day, with which the home page leads. */

import { icon } from "../art/sprites.js";
import { dayName, today } from "../lib/days.js";
import { h } from "../lib/dom.js";
import { t, tn } from "../lib/language.js";
import { dailyDeal, gameOfDay } from "../rules/catalogue.js";
import { playDaily } from "../shell/visits.js";
import { button } from "../shell/widgets.js";
import { attemptsAt } from "../store/known.js";
import { dailyStreak, isBegun, isStillOpen, outcomeOf } from "../store/outcomes.js";

/**
 * Return the home page's panel for the deal of the day, or null if the site lacks that day's game.
 */
export function todaysDeal() {
  const day = today();
  const info = gameOfDay(day);
  if (!info) return null;
  const tries = attemptsAt({ game: info.name, deal: dailyDeal(info, day) });
  const isWon = outcomeOf(tries).days.includes(day);
  const isUnderWay = tries.some(
    (attempt) => attempt.counts && isBegun(attempt) && isStillOpen(attempt),
  );
  let label = isWon ? t("Play again") : t("Play");
  if (isUnderWay) label = t("Go on");
  const play = button(label, () => playDaily(info, day));
  play.setAttribute("aria-describedby", "today-title");
  const streak = dailyStreak();
  const words = isWon
    ? [icon("check"), t("You won it. There is another tomorrow.")]
    : [t("The same for everybody. It can be won without peeking.")];
  return h(
    "section",
    { class: "today", "aria-labelledby": "today-title" },
    h(
      "div",
      {},
      h("p", { class: "date" }, dayName(day, { weekday: "long", day: "numeric", month: "long" })),
      h("h2", { id: "today-title" }, t("Today: {game}", { game: info.title })),
      h("p", {}, ...words),
      streak > 0 &&
        h(
          "p",
          { class: "streak" },
          tn("Daily streak: {count} day", "Daily streak: {count} days", streak),
        ),
    ),
    play,
  );
}
