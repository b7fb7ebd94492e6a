/** A second table, on which a copy of the game is played. It stands in for the game's own. */

/** @import {TrialTable} from "../coach/what-if.js" */

import { hintsOf } from "../coach/advice.js";
import { t } from "../lib/language.js";
import { Trial } from "../play/trial.js";
import { Stage } from "../stage/stage.js";
import { playButtons } from "./bars.js";
import { commandsFor } from "./commands.js";
import { makePlayable } from "./playable.js";

/**
 * Put a playable copy of the game in place of its board until `ended` aborts. Return the copy, its
 * stage and its buttons.
 * @param {Stage} own The game's stage.
 * @param {AbortSignal} ended Puts its table back.
 * @returns {TrialTable}
 */
export function layTrialTable(own, ended) {
  const trial = new Trial(own.game, ended);
  const stage = new Stage(trial, own.info);
  const hints = hintsOf(stage);
  hints.isAlwaysFair = true;
  trial.moved.listen(() => {
    hints.refusal = trial.isLost ? t("There is no way forward. You can still undo.") : "";
  });
  const commands = { ...commandsFor(stage, true), hint: () => hints.ask(), deals: () => {} };
  makePlayable(stage, commands);
  own.felt.replaceWith(stage.felt);
  own.tray.replaceWith(stage.tray);
  stage.board.show(trial.table, { still: true });
  ended.addEventListener("abort", () => {
    stage.felt.replaceWith(own.felt);
    stage.tray.replaceWith(own.tray);
    own.board.refit();
  });
  return { stage, trial, buttons: playButtons(stage, commands) };
}
