/** The review: first the turns that mattered, then the game as a whole, and every turn on request. */

/** @import {Child} from "../lib/dom.js" */
/** @import {Stage} from "../stage/stage.js" */
/** @import {Judgement} from "../types.js" */
/** @import {ReviewedTurn} from "./turns.js" */
/** @import {TrialTable} from "./what-if.js" */

import { getJudgement } from "../engine/questions.js";
import { h } from "../lib/dom.js";
import { t } from "../lib/language.js";
import { paragraph } from "../lib/words.js";
import { hasHouseRules } from "../rules/catalogue.js";
import { button } from "../shell/widgets.js";
import { hindsight } from "./hindsight.js";
import { badLuck, habits, summary } from "./remarks.js";
import { keepArrows, openReplay } from "./replay.js";
import { keepJudgement } from "./scoring.js";
import { TurnCard } from "./turn-card.js";
import { chiefTurns, reviewed } from "./turns.js";
import { luckOf, playOf } from "./verdicts.js";
import { Walkthrough } from "./walkthrough.js";
import { WhatIf } from "./what-if.js";

const byWhatWasSeen = () =>
  t(
    "Turns are judged by what could be seen, so a move that rests on a peek at the stock may be marked down. A point is one more game won in a hundred.",
  );

/**
 * Open the review. It is shown on a copy of the game, so the player may move any card.
 * @param {Stage} stage
 * @param {(stage: Stage, ended: AbortSignal) => TrialTable} layTrialTable
 */
export function review(stage, layTrialTable) {
  const { game, info, strip } = stage;
  if (hasHouseRules(info)) return strip.say(t("Games with house rules cannot be reviewed."));
  const panel = openReplay(stage, t("Review"), t("Going over the game…"), async (ended) => {
    const judgement = await getJudgement(game.record, { signal: ended });
    ended.throwIfAborted();
    game.tookAdvice();
    keepJudgement(game, judgement);
    const table = layTrialTable(stage, ended);
    const turns = reviewed(judgement.turns, table.trial.real);
    const whatIf = new WhatIf(table, turns);
    panel.after(whatIf.element);
    ended.addEventListener("abort", () => whatIf.element.remove());
    whatIf.toggled.listen((isOpen) => panel.classList.toggle("set-aside", isOpen));
    return contents(stage, judgement, turns, whatIf);
  });
  panel.classList.add("review");
  panel.addEventListener("keydown", keepArrows);
}

/** @param {Stage} stage @param {Judgement} judgement @param {ReviewedTurn[]} turns @param {WhatIf} whatIf @returns {Child[]} */
function contents(stage, judgement, turns, whatIf) {
  const { isWon } = stage.game.position;
  const { best_turn, unluckiest } = judgement;
  const best = isWon && best_turn !== null ? turns[best_turn] : undefined;
  const chief = chiefTurns(judgement, isWon).map((index) => turns[index]);
  const walk = new Walkthrough(stage, whatIf, turns);
  const card = new TurnCard(walk, whatIf, best);
  const choices = chief.length > 1 && turnButtons(chief, best, walk, card);
  if (chief.length) card.show(chief[0], chief.length > 1 || chief[0] === best);
  else {
    walk.show({ at: isWon ? 0 : stage.game.at });
    card.element.append(t("No turn was clearly worse than the best, by what could be seen."));
  }
  const later = hindsight(stage, walk, whatIf);
  return [
    choices,
    card.element,
    h("p", { class: "note" }, t("Move any card to see what it would change.")),
    unluckiest !== null && badLuck(turns[unluckiest], walk, whatIf),
    ...habits(stage, judgement),
    summary(stage, judgement),
    ...walk.parts(),
    later.fairPlay,
    later.element,
    everyTurn(turns, card),
  ];
}

/** @param {ReviewedTurn[]} chief @param {ReviewedTurn | undefined} best @param {Walkthrough} walk @param {TurnCard} card */
function turnButtons(chief, best, walk, card) {
  const buttons = chief.map((turn) => {
    const name = turn === best ? t("Your best") : t("Turn {turn}", { turn: turn.number });
    return button(name, () => card.show(turn, true), "small");
  });
  walk.shown.listen(({ turn }) => {
    for (const [n, each] of buttons.entries()) each.ariaPressed = String(chief[n] === turn);
  });
  return h("div", { class: "buttons key-turns" }, ...buttons);
}

/** @param {ReviewedTurn[]} turns @param {TurnCard} card */
function everyTurn(turns, card) {
  const rows = turns.map((turn) => {
    const attributes = {
      type: "button",
      class: turn.mistake && "slip",
      onclick: () => card.show(turn),
    };
    const words = paragraph(`${turn.number}.`, playOf(turn), luckOf(turn));
    return h("li", {}, h("button", attributes, words));
  });
  return h(
    "details",
    {},
    h("summary", {}, t("Every turn")),
    h("p", { class: "note" }, byWhatWasSeen()),
    h("ol", { class: "turns" }, ...rows),
  );
}
