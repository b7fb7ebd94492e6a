/** The review: first the turns as they could be judged at the time, and then hindsight. */

/** @import {Stage} from "../stage/stage.js" */
/** @import {Judgement, Turn} from "../types.js" */
/** @import {Hints} from "./hints.js" */

import { getJudgement, getReview } from "../engine/questions.js";
import { fill, h } from "../lib/dom.js";
import { sentence } from "../lib/words.js";
import { visitTo } from "../shell/visits.js";
import { button } from "../shell/widgets.js";
import { beginCourse } from "../stage/courses.js";
import { openReplay } from "./replay.js";
import { costOf, isSound, luckOf, playOf } from "./verdicts.js";
import { Walkthrough } from "./walkthrough.js";

const BY_WHAT_WAS_SEEN =
  "The score goes by what could be seen, so a move that rests on a peek at the stock may score low.";

/** @param {Stage} stage @param {Hints} hints */
export function review(stage, hints) {
  const { game } = stage;
  openReplay(stage, "Review", "Going over the game…", async (ended) => {
    const judgement = await getJudgement(game.record, { signal: ended });
    game.tookAdvice();
    const isOver = game.sitting.state !== "open";
    if (isOver && !game.canRedo) game.sitting.note({ score: judgement.score });
    const walk = new Walkthrough(stage, hints, judgement.turns);
    return [
      h(
        "p",
        { class: "summary" },
        h("b", {}, `Score ${judgement.score} of 100.`),
        ` ${judgement.luck_in_words}`,
      ),
      keyTurns(stage, judgement, walk),
      ...walk.parts(),
      hindsight(stage, walk, ended),
      h("p", { class: "note" }, BY_WHAT_WAS_SEEN),
      turnList(judgement.turns, walk),
    ];
  });
}

/** The answers stay hidden until one is chosen. @param {Stage} stage @param {Judgement} judgement @param {Walkthrough} walk */
function keyTurns({ game }, { turns, key_turns }, walk) {
  if (!key_turns.length)
    return h("p", {}, "No turn was clearly worse than the best, by what could be seen.");
  const buttons = key_turns.map((index) =>
    button(`Turn ${index + 1} cost ${costOf(turns[index])}`, () => walk.showTurn(index), "small"),
  );
  const { moves } = game.record;
  const mistakes = turns.filter(
    (turn, index) =>
      turn.better.length && !isSound(turn) && (turn.mistake || key_turns.includes(index)),
  );
  const starts = mistakes.map((turn) => (turn.cost === 1 ? walk.partingOf(turn) : turn.start));
  function retry() {
    const shown = Math.max(0, starts.indexOf(walk.at));
    const inOrder = [...starts.slice(shown), ...starts.slice(0, shown)];
    beginCourse(
      { kind: "retry", index: 0, moves, starts: inOrder, from: visitTo(game.sitting) },
      game.record,
    );
  }
  return h(
    "div",
    { class: "buttons key-turns" },
    ...buttons,
    starts.length > 0 && button("Try again", retry, "small primary"),
  );
}

/** It takes seconds, so it fills in later. @param {Stage} stage @param {Walkthrough} walk @param {AbortSignal} ended */
function hindsight({ game }, walk, ended) {
  const progress = h("progress", { value: 0, "aria-label": "Progress of the hindsight" });
  const title = h("b", {}, "Hindsight, seeing the stock: ");
  const element = h("p", { class: "hindsight" }, title, progress);
  getReview(game.record, (share) => progress.setAttribute("value", String(share)), ended).then(
    ({ summary, last_winnable, mistake, line }) => {
      const show =
        last_winnable !== null &&
        mistake &&
        button("Show", () => walk.showWin(last_winnable, line), "small");
      fill(element, h("span", {}, title, summary), show);
    },
    ({ message }) => fill(element, title, sentence(message)),
  );
  return element;
}

/** @param {Turn[]} turns @param {Walkthrough} walk */
function turnList(turns, walk) {
  const rows = turns.map((turn, index) => {
    const attributes = {
      type: "button",
      class: turn.mistake && "slip",
      onclick: () => walk.showTurn(index),
    };
    return h("li", {}, h("button", attributes, `${index + 1}. ${playOf(turn)} ${luckOf(turn)}`));
  });
  return h("ol", { class: "turns", "aria-label": "Every turn" }, ...rows);
}
