/**
 * The result of a daily win, to share. It names no card and no move, and its link opens the game
 * and not the deal.
 */

/** @import {Stage} from "../stage/stage.js" */
/** @import {Win} from "../store/formats.js" */

import { assessmentOfWin } from "../coach/scoring.js";
import { connection } from "../engine/connection.js";
import { dayName } from "../lib/days.js";
import { fill, h } from "../lib/dom.js";
import { t, tn } from "../lib/language.js";
import { pause } from "../lib/timers.js";
import { duration, paragraph } from "../lib/words.js";
import { helpWords, parWords } from "../play/accounts.js";
import { catalogue } from "../rules/catalogue.js";
import { linkTo } from "../shell/navigation.js";
import { button } from "../shell/widgets.js";
import { dailyStreak } from "../store/outcomes.js";

/** How long to wait for the score. Browsers allow a copy for about five seconds after a press. */
const SCORE_WAIT_MS = 4000;

/**
 * Return the lines of text that tell of a daily win.
 * @param {Stage} stage
 * @param {string} day
 * @param {Win} win
 * @param {number} [score]
 */
function resultText({ info, game }, day, win, score) {
  const streak = dailyStreak();
  const date = dayName(day, { day: "numeric", month: "long", year: "numeric" });
  return [
    `${catalogue.site.name}: ${info.title}, ${date}`,
    tn(
      "Won in {time} and {count} move, {help}",
      "Won in {time} and {count} moves, {help}",
      win.moves,
      { time: duration(win.elapsed), help: helpWords(win) || t("unaided") },
    ),
    info.par && parWords(game.position.pass, info.par),
    score !== undefined && t("Score: {score} of 100", { score }),
    streak > 0 && t("Daily streak: {streak}", { streak }),
    linkTo({ game: info.name }),
  ]
    .filter(Boolean)
    .join("\n");
}

/**
 * Return a button that shows a daily win's result and copies it. It waits a little for the score. A
 * score that comes later is added to what is shown, and the player may copy that again.
 * @param {Stage} stage
 * @param {string} day
 * @param {Win} win
 */
export function shareControl(stage, day, win) {
  const element = h("div", { class: "sharing" });
  const field = h("textarea", { readonly: true, rows: 4, "aria-label": t("Your result") });
  const status = h("p", { role: "status" });
  const again = button(t("Copy"), () => copy(), "small");

  /**
   * Show a status beneath the result, with or without the Copy button.
   * @param {string} words
   * @param {boolean} offersCopy
   */
  function say(words, offersCopy) {
    status.textContent = words;
    again.hidden = !offersCopy;
    element.scrollIntoView({ block: "nearest" });
  }

  /** Copy the result, or only select it if the browser refuses, and say which, with a remark. */
  async function copy(remark = "") {
    const isCopied = await navigator.clipboard?.writeText(field.value).then(
      () => true,
      () => false,
    );
    field.select();
    say(paragraph(isCopied ? t("Copied.") : t("Selected, ready to copy."), remark), !isCopied);
  }

  /** Show the result in place of the button, and copy it once the score has come or is overdue. */
  async function share() {
    field.value = resultText(stage, day, win);
    fill(element, field, status, again);
    field.focus();
    say(t("Working out your score…"), false);
    const scored = assessmentOfWin(stage.game).then((assessment) => {
      field.value = resultText(stage, day, win, assessment?.score);
      return assessment;
    });
    const overdue = pause(connection.delay?.trouble ? 0 : SCORE_WAIT_MS);
    const answer = await Promise.race([scored, overdue]);
    if (!element.isConnected) return;
    if (answer) return copy();
    await copy(t("Your score is not ready yet."));
    if ((await scored)?.score !== undefined) say(t("Your score has been added."), true);
  }

  fill(element, button(t("Share your result"), share, "small"));
  return element;
}
