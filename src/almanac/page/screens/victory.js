/** What the win card says. */

/** @import {Stage} from "../stage/stage.js" */
/** @import {Win} from "../store/formats.js" */
/** @import {Commands} from "../types.js" */

import { dayName } from "../lib/days.js";
import { fill, h } from "../lib/dom.js";
import { t, tn } from "../lib/language.js";
import { duration, sentence } from "../lib/words.js";
import { helpWords } from "../play/accounts.js";
import { catalogue } from "../rules/catalogue.js";
import { linkTo } from "../shell/navigation.js";
import { button, buttonRow, figures } from "../shell/widgets.js";
import { attemptsAt } from "../store/known.js";
import { dailyStreak, outcomeOf, statistics, winOf } from "../store/outcomes.js";

/** @param {Stage} stage @param {Commands} commands */
export function victory(stage, commands) {
  const { attempt, line } = stage.game.sitting;
  const [win, day] = [winOf(attempt, line), stage.game.sitting.day];
  /** @type {Record<string, number>} */
  const streak = day
    ? { [t("Daily streak")]: dailyStreak() }
    : { [t("Streak")]: statistics(attempt.game).streak };
  return [
    h("h2", { id: "ending-title" }, t("You won")),
    h("p", {}, standingOf(stage, win)),
    figures({
      [t("Time")]: duration((win ?? line).elapsed),
      [t("Moves")]: stage.game.at,
      ...streak,
    }),
    buttonRow(
      button(t("Review"), commands.review),
      button(t("New deal"), commands.newDeal, "primary"),
    ),
    day && win && sharing(resultText(stage, day, win, dailyStreak())),
  ];
}

/** @param {Stage} stage @param {Win} [win] */
function standingOf({ game: { attempt } }, win) {
  if (attempt.real) return t("It was played with real cards, so it is not counted.");
  if (!attempt.counts) return t("It began from a shared position, so it is not counted.");
  if (win?.order !== outcomeOf(attemptsAt(attempt)).win?.order)
    return t("You had won this deal before, and the statistics keep that win.");
  return win ? sentence(helpWords(win) || t("with no hints and no undo")) : "";
}

/**
 * It names no card and no move, and its link opens the game and not the deal.
 * @param {Stage} stage
 * @param {string} day
 * @param {Win} win
 * @param {number} streak
 */
function resultText({ info }, day, win, streak) {
  return [
    `${catalogue.site.name}: ${info.title}, ${dayName(day, { day: "numeric", month: "long", year: "numeric" })}`,
    tn(
      "Won in {time} and {count} move, {help}",
      "Won in {time} and {count} moves, {help}",
      win.moves,
      { time: duration(win.elapsed), help: helpWords(win) || t("unaided") },
    ),
    streak > 0 && t("Daily streak: {streak}", { streak }),
    linkTo({ game: info.name }),
  ]
    .filter(Boolean)
    .join("\n");
}

/** Where it cannot be copied, it is shown for the player to copy. @param {string} text */
function sharing(text) {
  const element = h("div", { class: "sharing" });
  async function share() {
    const field = h("textarea", { readonly: true, rows: 4, "aria-label": t("Your result") }, text);
    const isCopied = await navigator.clipboard?.writeText(text).then(
      () => true,
      () => false,
    );
    fill(
      element,
      field,
      h("p", { role: "status" }, isCopied ? t("Copied.") : t("Selected, ready to copy.")),
    );
    field.select();
    element.scrollIntoView({ block: "nearest" });
  }
  fill(element, button(t("Share your result"), share, "small"));
  return element;
}
