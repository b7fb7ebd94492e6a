/**
 * What a review says of the whole game: its score, its par, its worst luck and its costliest habit.
 */

/** @import {Position} from "../rules/position.js" */
/** @import {Stage} from "../stage/stage.js" */
/** @import {Judgement} from "../types.js" */
/** @import {ReviewedTurn} from "./turns.js" */
/** @import {Walkthrough} from "./walkthrough.js" */
/** @import {WhatIf} from "./what-if.js" */

import { ideaNames } from "../guide/courses.js";
import { nearestCourse } from "../guide/taught.js";
import { h } from "../lib/dom.js";
import { t, tn } from "../lib/language.js";
import { cardName, paragraph, sentence } from "../lib/words.js";
import { catalogue } from "../rules/catalogue.js";
import { showAlert } from "../shell/alerts.js";
import { button } from "../shell/widgets.js";
import { practise } from "../stage/exercises.js";
import { habitCostsOf, habitsByCost } from "../store/scores.js";
import { describeLuck, NOTABLE } from "./verdicts.js";

const RECENT_GAMES = 10;

/**
 * Return a paragraph of words, with a button beside them if one is given.
 * @param {string} className
 * @param {string} words
 * @param {HTMLElement} [action]
 */
const remark = (className, words, action) =>
  h("p", { class: `remark ${className}` }, h("span", {}, words), action);

/**
 * Return the paragraph that gives a game's score, its passes against par, its luck and its risks.
 * @param {Stage} stage
 * @param {Judgement} judgement
 */
export function summaryRemark({ game }, { score_in_words, risk_in_words, luck_in_words, par }) {
  const passes = par !== null && describePasses(game.position, par);
  const rest = paragraph(passes, luck_in_words, risk_in_words);
  return h("p", { class: "summary" }, h("b", {}, score_in_words), ` ${rest}`);
}

/**
 * Return a sentence that gives par, and the passes of a win.
 * @param {Position} end
 * @param {number} par
 */
const describePasses = ({ isWon, pass }, par) =>
  isWon
    ? tn(
        "You won in {count} pass, and par is {par}.",
        "You won in {count} passes, and par is {par}.",
        pass,
        { par },
      )
    : tn("Par is a win in {count} pass.", "Par is a win in {count} passes.", par);

/**
 * Return the paragraph on the game's unluckiest draw, with a button that plays that draw on the
 * board.
 * @param {ReviewedTurn} turn The turn that ended with that draw.
 * @param {Walkthrough} walkthrough
 * @param {WhatIf} whatIf
 */
export function badLuckRemark(turn, walkthrough, whatIf) {
  const { beforeDraw, end } = turn;
  const { cards } = whatIf.trial.real.steps[beforeDraw];
  const draw =
    cards.length > 1
      ? t("The unluckiest row was dealt at move {move}.", { move: end })
      : t("The unluckiest card was the {card}, at move {move}.", {
          card: cardName(cards[0]),
          move: end,
        });
  const words = paragraph(draw, describeLuck(turn));
  function showDraw() {
    walkthrough.show({ at: end });
    whatIf.offerLine(beforeDraw, ["d"], words);
    whatIf.playTo(end);
  }
  return remark("bad-luck", words, button(t("See it"), showDraw, "small"));
}

/**
 * Return the paragraphs on the habit that cost most in this game, and in recent games. If that is
 * the same habit, one paragraph says both.
 * @param {Stage} stage
 * @param {Judgement} judgement
 */
export function habitRemarks(stage, judgement) {
  const own = worstHabitOfGame(judgement);
  const recent = worstRecentHabit(stage);
  if (own && own.idea === recent?.idea)
    return [habitRemark(stage, own.idea, paragraph(own.words, recent.words))];
  return [own, recent].map((habit) => habit && habitRemark(stage, habit.idea, habit.words));
}

/**
 * Return the habit that cost most in this game, with a sentence on it, or null if none cost much.
 * @param {Judgement} judgement
 */
function worstHabitOfGame({ habits, habit_in_words }) {
  const [worst] = habitsByCost([{ habits }]);
  if (!worst || worst.cost < NOTABLE) return null;
  const named = t("The habit that cost most was “{idea}”.", { idea: ideaNames()[worst.idea] });
  return { idea: worst.idea, words: habit_in_words || named };
}

/**
 * Return the habit that cost most over the last few scored games, as the statistics do, with a
 * sentence on it. Return null if none but this game is scored, or no habit cost much.
 * @param {Stage} stage
 */
function worstRecentHabit({ game, info }) {
  const games = habitCostsOf(info.name).slice(-RECENT_GAMES);
  const [worst] = habitsByCost(games);
  const hasOthers = games.some(({ id }) => id !== game.attempt.id);
  if (!hasOthers || !worst || worst.cost < NOTABLE) return null;
  const words = tn(
    "In your last game, the habit that cost you most was “{idea}”.",
    "In your last {count} games, the habit that cost you most was “{idea}”.",
    games.length,
    { idea: ideaNames()[worst.idea] },
  );
  return { idea: worst.idea, words };
}

/**
 * Return a paragraph on a habit, with a button that opens its practice if the site has any.
 * @param {Stage} stage
 * @param {string} idea The habit's name.
 * @param {string} words
 */
function habitRemark({ info }, idea, words) {
  const course = nearestCourse(info)?.name;
  if (!(course && course in catalogue.practice)) return remark("habit", words);
  const openPractice = () =>
    practise(course, idea).catch(({ message }) => showAlert("link", sentence(message)));
  return remark("habit", words, button(t("Practise"), openPractice, "small"));
}
