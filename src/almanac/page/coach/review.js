/**
 * The review: first the turns that mattered, then the game as a whole, and every turn on request.
 */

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
import { startHindsight } from "./hindsight.js";
import { badLuckRemark, habitRemarks, summaryRemark } from "./remarks.js";
import { openReplayPanel, stopArrowKeys } from "./replay.js";
import { saveJudgement } from "./scoring.js";
import { TurnCard } from "./turn-card.js";
import { annotateTurns, featuredTurns } from "./turns.js";
import { describeLuck, describePlay } from "./verdicts.js";
import { Walkthrough } from "./walkthrough.js";
import { WhatIf } from "./what-if.js";

/**
 * Open the review of the game on the table, and save its score if the game is finished. The review
 * is shown on a copy of the game, so the player may move any card. A game with house rules has
 * none.
 * @param {Stage} stage
 * @param {(stage: Stage, ended: AbortSignal) => TrialTable} layTrialTable Sets out that copy.
 */
export function review(stage, layTrialTable) {
  const { game, info, strip } = stage;
  if (hasHouseRules(info)) return strip.say(t("Games with house rules cannot be reviewed."));
  const panel = openReplayPanel(stage, t("Review"), t("Going over the game…"), async (ended) => {
    const judgement = await getJudgement(game.record, { signal: ended });
    ended.throwIfAborted();
    game.markHinted();
    saveJudgement(game, judgement);
    const table = layTrialTable(stage, ended);
    const turns = annotateTurns(judgement.turns, table.trial.real);
    const whatIf = new WhatIf(table, turns);
    panel.after(whatIf.element);
    ended.addEventListener("abort", () => whatIf.element.remove());
    whatIf.toggled.listen((isOpen) => panel.classList.toggle("set-aside", isOpen));
    return buildReview(stage, judgement, turns, whatIf);
  });
  panel.classList.add("review");
  panel.addEventListener("keydown", stopArrowKeys);
}

/**
 * Return the contents of the review's panel. Also put its first turn on the board, and start the
 * hindsight.
 * @param {Stage} stage
 * @param {Judgement} judgement
 * @param {ReviewedTurn[]} turns
 * @param {WhatIf} whatIf
 * @returns {Child[]}
 */
function buildReview(stage, judgement, turns, whatIf) {
  const { isWon } = stage.game.position;
  const { best_turn, unluckiest } = judgement;
  const best = isWon && best_turn !== null ? turns[best_turn] : undefined;
  const featured = featuredTurns(judgement, isWon).map((index) => turns[index]);
  const walkthrough = new Walkthrough(stage, whatIf, turns);
  const card = new TurnCard(walkthrough, whatIf, best);
  const hasChoice = featured.length > 1;
  const choices = hasChoice && turnButtons(featured, best, walkthrough, card);
  if (featured.length) card.show(featured[0], hasChoice || featured[0] === best);
  else {
    walkthrough.show({ at: isWon ? 0 : stage.game.at });
    card.element.append(t("No turn was clearly worse than the best, by what could be seen."));
  }
  const hindsight = startHindsight(stage, walkthrough, whatIf);
  return [
    choices,
    card.element,
    h("p", { class: "note" }, t("Move any card to see what it would change.")),
    unluckiest !== null && badLuckRemark(turns[unluckiest], walkthrough, whatIf),
    ...habitRemarks(stage, judgement),
    summaryRemark(stage, judgement),
    ...walkthrough.render(),
    hindsight.fairPlay,
    hindsight.element,
    listOfEveryTurn(turns, card),
  ];
}

/**
 * Return a row of buttons, each of which shows one of the featured turns and is pressed while it is
 * shown.
 * @param {ReviewedTurn[]} featured
 * @param {ReviewedTurn | undefined} best
 * @param {Walkthrough} walkthrough
 * @param {TurnCard} card
 */
function turnButtons(featured, best, walkthrough, card) {
  const buttons = featured.map((turn) => {
    const name = turn === best ? t("Your best") : t("Turn {turn}", { turn: turn.number });
    return button(name, () => card.show(turn, true), "small");
  });
  walkthrough.shown.listen(({ turn }) => {
    for (const [index, each] of buttons.entries())
      each.ariaPressed = String(featured[index] === turn);
  });
  return h("div", { class: "buttons key-turns" }, ...buttons);
}

/**
 * Return the folded list of all the turns, each with its verdict, as a button that shows it on the
 * card.
 * @param {ReviewedTurn[]} turns
 * @param {TurnCard} card
 */
function listOfEveryTurn(turns, card) {
  const rows = turns.map((turn) => {
    const attributes = {
      type: "button",
      class: turn.mistake && "slip",
      onclick: () => card.show(turn),
    };
    const words = paragraph(`${turn.number}.`, describePlay(turn), describeLuck(turn));
    return h("li", {}, h("button", attributes, words));
  });
  const note = paragraph(
    t(
      "Turns are judged by what could be seen, so a move that rests on a peek at the stock may be marked down.",
    ),
    t("A point is one chance in a hundred."),
    turns.some(({ under_par }) => under_par !== null) &&
      t("Once every card has been seen, the rest of the game is judged as one turn."),
  );
  return h(
    "details",
    {},
    h("summary", {}, t("Every turn")),
    h("p", { class: "note" }, note),
    h("ol", { class: "turns" }, ...rows),
  );
}
