/** What a review says of the whole game: its score, its par, its worst luck and its costliest habit. */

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
import { luckOf, NOTABLE } from "./verdicts.js";

const RECENT_GAMES = 10;

/** Returns a sentence with a button beside it. @param {string} kind @param {string} words @param {HTMLElement | undefined} action */
const remark = (kind, words, action) =>
  h("p", { class: `remark ${kind}` }, h("span", {}, words), action);

/** @param {Stage} stage @param {Judgement} judgement */
export function summary({ game }, { score_in_words, risk_in_words, luck_in_words, par }) {
  const rest = paragraph(
    par !== null && passesOf(game.position, par),
    luck_in_words,
    risk_in_words,
  );
  return h("p", { class: "summary" }, h("b", {}, score_in_words), ` ${rest}`);
}

/** @param {Stage["game"]["position"]} end @param {number} par */
const passesOf = ({ isWon, pass }, par) =>
  isWon
    ? tn(
        "You won in {count} pass, and par is {par}.",
        "You won in {count} passes, and par is {par}.",
        pass,
        { par },
      )
    : t("You reached pass {pass}, and par is {par}.", { pass, par });

/** @param {ReviewedTurn} turn The one with the unluckiest draw. @param {Walkthrough} walk @param {WhatIf} whatIf */
export function badLuck(turn, walk, whatIf) {
  const { left, end } = turn;
  const { cards } = whatIf.trial.real.steps[left];
  const words = paragraph(
    cards.length > 1
      ? t("The unluckiest row was dealt at move {move}.", { move: end })
      : t("The unluckiest card was the {card}, at move {move}.", {
          card: cardName(cards[0]),
          move: end,
        }),
    luckOf(turn),
  );
  function see() {
    walk.show({ at: end });
    whatIf.offer(left, ["d"], words);
    whatIf.playTo(end);
  }
  return remark("bad-luck", words, button(t("See it"), see, "small"));
}

/** Returns the habit that cost most in this game, and the one over recent games. @param {Stage} stage @param {Judgement} judgement */
export function habits(stage, judgement) {
  const [own, recent] = [habitOfGame(judgement), habitOfRecentGames(stage, judgement)];
  if (own && own.idea === recent?.idea)
    return [habit(stage, own.idea, paragraph(own.words, recent.words))];
  return [own, recent].map((each) => each && habit(stage, each.idea, each.words));
}

/** @param {Judgement} judgement */
function habitOfGame({ habits, habit_in_words }) {
  const [worst] = habitsByCost([{ habits }]);
  if (!worst || worst.cost < NOTABLE) return null;
  const named = t("The habit that cost most was “{idea}”.", { idea: ideaNames()[worst.idea] });
  return { idea: worst.idea, words: habit_in_words || named };
}

/** @param {Stage} stage @param {Judgement} judgement */
function habitOfRecentGames({ game, info }, { habits }) {
  const others = habitCostsOf(info.name).filter(({ id }) => id !== game.attempt.id);
  const games = [...others, { habits }].slice(-RECENT_GAMES);
  const [worst] = habitsByCost(games);
  if (!others.length || !worst || worst.cost < NOTABLE) return null;
  const words = tn(
    "In your last {count} game, the habit that cost you most was “{idea}”.",
    "In your last {count} games, the habit that cost you most was “{idea}”.",
    games.length,
    { idea: ideaNames()[worst.idea] },
  );
  return { idea: worst.idea, words };
}

/** Returns words on a habit, with the way to its practice if there is any. @param {Stage} stage @param {string} idea @param {string} words */
function habit({ info }, idea, words) {
  const course = nearestCourse(info)?.name;
  if (!(course && course in catalogue.practice)) return remark("habit", words, undefined);
  const begin = () =>
    practise(course, idea).catch(({ message }) => showAlert("link", sentence(message)));
  return remark("habit", words, button(t("Practise"), begin, "small"));
}
