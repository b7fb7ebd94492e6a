/**
 * Try again: a what-if that starts a little before a mistake, and holds back a draw that does not
 * mend it.
 */

/** @import {Remedy, ReviewedTurn} from "./turns.js" */
/** @import {WhatIf} from "./what-if.js" */

import { getMark, getWeight } from "../engine/questions.js";
import { t } from "../lib/language.js";
import { paragraph } from "../lib/words.js";
import { button } from "../shell/widgets.js";
import { highlightNamedCards } from "./comparison.js";
import { coachFamilyOf } from "./families.js";
import { retryStart } from "./turns.js";
import { describeReason } from "./verdicts.js";

/** A try is right if it wins back this share of what the remedy does. */
const ENOUGH = 2 / 3;
const NO_REASON = { why: "", why_cards: [], why_piles: [] };

/**
 * Open the what-if shortly before a turn's mistake, and judge the player's new turn when they draw.
 * @param {WhatIf} whatIf
 * @param {ReviewedTurn} turn
 * @param {Remedy} remedy
 * @param {() => void} showAnswer Called if the player presses "Show me".
 */
export function tryAgain(whatIf, turn, remedy, showAnswer) {
  const { trial, stage } = whatIf;
  const family = coachFamilyOf(stage.info);
  const { unseen } = trial.real.positionAt(turn.start);
  /**
   * The table whose draw was last held back. A second draw from it goes ahead.
   * @type {unknown}
   */
  let heldAt = null;

  /**
   * Return the reason why the table on show is worse than the remedy's, or null if it is good
   * enough, or undefined if that is not known.
   * @param {AbortSignal} moved
   */
  async function findFault(moved) {
    const { record } = trial;
    const weight = await getWeight(record, moved);
    const passMark = turn.played + ENOUGH * (remedy.chance - turn.played);
    if ("verdict" in weight) return null;
    if (unseen === 1 && !weight.is_exact) return undefined;
    if (weight.chance >= passMark) return null;
    const realMoves = trial.real.steps.slice(0, turn.end).map(({ move }) => move);
    const exercise = {
      moves: realMoves.slice(0, turn.start),
      answer: [...realMoves.slice(turn.start, remedy.from), ...remedy.line],
      trap: realMoves.slice(turn.start),
      tried: [...record.moves.slice(turn.start), "d"],
    };
    const mark = await getMark({ ...record, ...exercise }, moved);
    return mark.right ? NO_REASON : mark;
  }

  /**
   * Make the draw if the turn is good enough or cannot be judged. Otherwise hold it back once, and
   * say why.
   * @param {() => void} draw
   */
  async function judgeBeforeDraw(draw) {
    if (heldAt === trial.table) return draw();
    const moved = trial.untilMoved();
    const fault = await findFault(moved).catch(() => undefined);
    if (moved.aborted) return;
    if (!fault) {
      draw();
      if (fault === null) stage.strip.say(t("That was a good turn. Play on, and see how it ends."));
      return;
    }
    heldAt = trial.table;
    const words = paragraph(
      t("Not yet: there is a better turn."),
      describeReason(fault),
      family.howToGoAhead(),
    );
    stage.strip.say(words, button(t("Show me"), showAnswer, "small"));
    highlightNamedCards(stage, fault);
  }

  trial.showLine(retryStart(turn, remedy, trial.real), []);
  whatIf.open({
    title: t("Turn {turn} again", { turn: turn.number }),
    words: family.retryInstruction(),
    applies: () => trial.position.unseen === unseen && trial.keepsReal(turn.start),
    beforeNewCard: judgeBeforeDraw,
  });
}
