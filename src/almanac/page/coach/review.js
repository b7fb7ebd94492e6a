/** The review: first its lessons, then the game as it could be judged at the time, then hindsight. */

/** @import {Stage} from "../stage/stage.js" */
/** @import {Judgement, Turn} from "../types.js" */
/** @import {Hints} from "./hints.js" */

import { getJudgement, getReview } from "../engine/questions.js";
import { ideaNames } from "../guide/courses.js";
import { nearestCourse } from "../guide/taught.js";
import { fill, h } from "../lib/dom.js";
import { t, tn } from "../lib/language.js";
import { cardName, paragraph, sentence } from "../lib/words.js";
import { catalogue } from "../rules/catalogue.js";
import { showAlert } from "../shell/alerts.js";
import { button } from "../shell/widgets.js";
import { practise } from "../stage/exercises.js";
import { habitCostsOf, habitsByCost } from "../store/scores.js";
import { openReplay } from "./replay.js";
import { keepJudgement } from "./scoring.js";
import { TurnCard } from "./turn-card.js";
import { luckOf, playOf, points } from "./verdicts.js";
import { Walkthrough } from "./walkthrough.js";

const [MOST_SHOWN, RECENT_GAMES] = [3, 10];
const byWhatWasSeen = () =>
  t(
    "The score goes by what could be seen, so a move that rests on a peek at the stock may score low. A point is one more game won in a hundred.",
  );

/** @param {Stage} stage @param {Hints} hints @param {number} [first] The turn to open with. */
export function review(stage, hints, first) {
  const { game } = stage;
  const panel = openReplay(stage, t("Review"), t("Going over the game…"), async (ended) => {
    const judgement = await getJudgement(game.record, { signal: ended });
    const turns = judgement.turns.map((turn) => ({ ...turn, buried: buriedIn(turn, stage) }));
    const { lessons, key_turns, score, habits = {}, luck_in_words } = judgement;
    ended.throwIfAborted();
    game.tookAdvice();
    keepJudgement(game, judgement);
    const walk = new Walkthrough(stage, hints, turns);
    const card = new TurnCard(stage, walk, turns);
    const chief = [...new Set([...lessons, ...key_turns])].slice(0, MOST_SHOWN);
    const choices = chief.length > 1 && turnButtons(chief, card);
    if (chief.length) card.show(first !== undefined && turns[first] ? first : chief[0]);
    else card.element.append(t("No turn was clearly worse than the best, by what could be seen."));
    return [
      choices,
      card.element,
      badLuck(stage, judgement, walk),
      habit(stage, habits),
      h(
        "p",
        { class: "summary" },
        h("b", {}, t("Score {score} of 100.", { score })),
        ` ${luck_in_words}`,
      ),
      ...walk.parts(),
      hindsight(stage, card, ended),
      h("p", { class: "note" }, byWhatWasSeen()),
      turnList(turns, card),
    ];
  });
  panel.classList.add("review");
}

/** The waste's top card, if the turn's draw covered it although it fitted. @param {Turn} turn @param {Stage} stage */
function buriedIn({ end }, { game: { timeline } }) {
  const before = timeline.positionAt(end - 1);
  const card = before.cards.w?.at(-1);
  return card && timeline.steps[end - 1].move === "d" && before.foundationFor(card)
    ? card
    : undefined;
}

/** @param {number[]} chief @param {TurnCard} card */
function turnButtons(chief, card) {
  const buttons = chief.map((index) =>
    button(t("Turn {turn}", { turn: index + 1 }), () => card.show(index), "small"),
  );
  card.shown.listen((shown) => {
    for (const [n, each] of buttons.entries()) each.ariaPressed = String(chief[n] === shown);
  });
  return h("div", { class: "buttons key-turns" }, ...buttons);
}

/** A sentence, with a button beside it. @param {string} kind @param {string} words @param {HTMLElement | undefined} action */
const remark = (kind, words, action) =>
  h("p", { class: `remark ${kind}` }, h("span", {}, words), action);

/** @param {Stage} stage @param {Judgement} judgement @param {Walkthrough} walk */
function badLuck({ game }, { turns, unluckiest }, walk) {
  if (unluckiest === null) return null;
  const { end, luck } = turns[unluckiest];
  const { cards } = game.timeline.steps[end - 1];
  const words =
    cards.length > 1
      ? t("The unluckiest row was dealt at move {move}.", { move: end })
      : t("The unluckiest card was the {card}, at move {move}.", {
          card: cardName(cards[0]),
          move: end,
        });
  return remark(
    "bad-luck",
    paragraph(words, tn("It took {count} point.", "It took {count} points.", points(luck))),
    button(t("See it"), () => walk.show(end), "small"),
  );
}

/** The one that cost most, in this game and those before it. @param {Stage} stage @param {Record<string, number>} habits */
function habit({ game, info }, habits) {
  const others = habitCostsOf(info.name).filter(({ id }) => id !== game.attempt.id);
  const games = [...others, { habits }].slice(-RECENT_GAMES);
  const idea = habitsByCost(games).at(0)?.idea;
  if (!idea) return null;
  const course = nearestCourse(info);
  const taught = course && course.name in catalogue.practice ? course : undefined;
  const words =
    games.length > 1
      ? tn(
          "In your last {count} game, the habit that you missed most often was “{idea}”.",
          "In your last {count} games, the habit that you missed most often was “{idea}”.",
          games.length,
          { idea: ideaNames()[idea] },
        )
      : t("In this game, the habit that you missed most often was “{idea}”.", {
          idea: ideaNames()[idea],
        });
  const begin = () =>
    taught &&
    practise(taught.name, idea).catch(({ message }) => showAlert("link", sentence(message)));
  return remark("habit", words, taught && button(t("Practise"), begin, "small"));
}

/** It takes seconds, so it fills in later. @param {Stage} stage @param {TurnCard} card @param {AbortSignal} ended */
function hindsight({ game }, card, ended) {
  const progress = h("progress", { value: 0, "aria-label": t("Progress of the hindsight") });
  const title = h("b", {}, `${t("Hindsight, seeing the stock:")} `);
  const element = h("p", { class: "remark hindsight" }, title, progress);
  getReview(game.record, (share) => progress.setAttribute("value", String(share)), ended).then(
    ({ summary, last_winnable, mistake, line }) => {
      const show =
        last_winnable !== null &&
        mistake &&
        button(t("Show"), () => card.showWin(last_winnable, line), "small");
      fill(element, h("span", {}, title, summary), show);
    },
    ({ message }) => fill(element, title, sentence(message)),
  );
  return element;
}

/** @param {Turn[]} turns @param {TurnCard} card */
function turnList(turns, card) {
  const rows = turns.map((turn, index) => {
    const attributes = {
      type: "button",
      class: turn.mistake && "slip",
      onclick: () => card.show(index),
    };
    return h("li", {}, h("button", attributes, `${index + 1}. ${playOf(turn)} ${luckOf(turn)}`));
  });
  return h("ol", { class: "turns", "aria-label": t("Every turn") }, ...rows);
}
