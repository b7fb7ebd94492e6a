/** What the win card says. */

/** @import {Stage} from "../stage/stage.js" */
/** @import {Win} from "../store/formats.js" */
/** @import {Commands} from "../types.js" */

import { h } from "../lib/dom.js";
import { t } from "../lib/language.js";
import { duration, sentence } from "../lib/words.js";
import { helpWords, parWords } from "../play/accounts.js";
import { button, buttonRow, figures } from "../shell/widgets.js";
import { attemptsAt } from "../store/known.js";
import { dailyStreak, outcomeOf, statistics, winOf } from "../store/outcomes.js";
import { sharing } from "./result.js";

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
    passesAgainstPar(stage),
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
    day && win && sharing(stage, day, win),
  ];
}

/** @param {Stage} stage */
function passesAgainstPar({ info: { par }, game: { position } }) {
  if (!par) return null;
  return h(
    "p",
    { class: position.pass < par && "under-par" },
    sentence(parWords(position.pass, par)),
  );
}

/** @param {Stage} stage @param {Win} [win] */
function standingOf({ game: { attempt } }, win) {
  if (attempt.real) return t("It was played with real cards, so it is not counted.");
  if (!attempt.counts) return t("It began from a shared position, so it is not counted.");
  if (win?.order !== outcomeOf(attemptsAt(attempt)).win?.order)
    return t("You had won this deal before, and the statistics keep that win.");
  return win ? sentence(helpWords(win) || t("with no hints and no undo")) : "";
}
