/** Try again: a what-if that starts a little before a mistake, and holds back a draw that does not mend it. */

/** @import {Remedy, ReviewedTurn} from "./turns.js" */
/** @import {WhatIf} from "./what-if.js" */

import { getMark, getWeight } from "../engine/questions.js";
import { t } from "../lib/language.js";
import { paragraph } from "../lib/words.js";
import { button } from "../shell/widgets.js";
import { lightUp } from "./comparison.js";
import { retryStart } from "./turns.js";
import { whyOf } from "./verdicts.js";

/** A try is right if it wins back this share of what the remedy does. */
const ENOUGH = 2 / 3;
const NO_REASON = { why: "", why_cards: [], why_piles: [] };

/** @param {WhatIf} whatIf @param {ReviewedTurn} turn @param {Remedy} remedy @param {() => void} showAnswer */
export function tryAgain(whatIf, turn, remedy, showAnswer) {
  const { trial, stage } = whatIf;
  const { unseen } = trial.real.positionAt(turn.start);
  /** The table whose draw was last held back. A second draw from it goes ahead. @type {unknown} */
  let heldAt = null;

  /** Returns what is wrong with the table, or null if it is good enough. @param {AbortSignal} moved */
  async function findFault(moved) {
    const { record } = trial;
    const weight = await getWeight(record, moved);
    const least = turn.played + ENOUGH * (remedy.chance - turn.played);
    if ("verdict" in weight || weight.chance >= least) return null;
    const real = trial.real.steps.slice(0, turn.end).map(({ move }) => move);
    const task = {
      moves: real.slice(0, turn.start),
      answer: [...real.slice(turn.start, remedy.from), ...remedy.line],
      trap: real.slice(turn.start),
      tried: [...record.moves.slice(turn.start), "d"],
    };
    const mark = await getMark({ ...record, ...task }, moved);
    return mark.right ? NO_REASON : mark;
  }

  /** A draw that cannot be judged goes ahead. @param {() => void} draw */
  async function judge(draw) {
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
    stage.strip.say(
      paragraph(t("Not yet: there is a better turn."), whyOf(fault), t("Draw again to go ahead.")),
      button(t("Show me"), showAnswer, "small"),
    );
    lightUp(stage, fault);
  }

  const start = retryStart(turn, remedy, trial.real);
  trial.showLine(start, []);
  whatIf.open({
    title: t("Turn {turn} again", { turn: turn.number }),
    words: t("Find a better turn, and then draw. Your own game stays as it is."),
    holds: () => trial.position.unseen === unseen && trial.keepsReal(turn.start),
    beforeNewCard: judge,
  });
}
