/** The contents of the panel for a won game. */

/** @import {Stage} from "../stage/stage.js" */
/** @import {Win} from "../store/formats.js" */
/** @import {Commands} from "../types.js" */

import { h } from "../lib/dom.js";
import { t } from "../lib/language.js";
import { duration, sentence } from "../lib/words.js";
import { helpWords, parWords } from "../play/accounts.js";
import { hasHouseRules } from "../rules/catalogue.js";
import { button, buttonRow, figures } from "../shell/widgets.js";
import { attemptsAt } from "../store/known.js";
import { dailyStreak, outcomeOf, statistics, winOf } from "../store/outcomes.js";
import { shareControl } from "./result.js";

/**
 * Return the heading, words, figures and buttons of the panel for a won game.
 * @param {Stage} stage
 * @param {Commands} commands
 */
export function victoryContents(stage, commands) {
  const { attempt, line } = stage.game.sitting;
  const { day } = stage.game.sitting;
  const win = winOf(attempt, line);
  /** @type {Record<string, number>} */
  const streak = day
    ? { [t("Daily streak")]: dailyStreak() }
    : { [t("Streak")]: statistics(attempt.game).streak };
  return [
    h("h2", { id: "ending-title" }, t("You won")),
    passesAgainstPar(stage),
    h("p", {}, describeWin(stage, win)),
    figures({
      [t("Time")]: duration((win ?? line).elapsed),
      [t("Moves")]: stage.game.at,
      ...streak,
    }),
    buttonRow(
      !hasHouseRules(stage.info) && button(t("Review"), commands.review),
      button(t("New deal"), commands.newDeal, "primary"),
    ),
    day && win && shareControl(stage, day, win),
  ];
}

/**
 * Return the paragraph that compares the win's passes with par, or null if the game has no par.
 * @param {Stage} stage
 */
function passesAgainstPar({ info: { par }, game: { position } }) {
  if (!par) return null;
  return h(
    "p",
    { class: position.pass < par && "under-par" },
    sentence(parWords(position.pass, par)),
  );
}

/**
 * Return the sentence that says why a win is not counted, or else which help it had.
 * @param {Stage} stage
 * @param {Win} [win]
 */
function describeWin({ game: { attempt } }, win) {
  if (attempt.real) return t("It was played with real cards, so it is not counted.");
  if (!attempt.counts) return t("It began from a shared position, so it is not counted.");
  if (win?.order !== outcomeOf(attemptsAt(attempt)).win?.order)
    return t("You had won this deal before, and the statistics keep that win.");
  return win ? sentence(helpWords(win) || t("with no hints and no undo")) : "";
}
