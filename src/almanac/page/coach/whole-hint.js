/** What a hint rests on, the rest of its turn, and the way to the other kind. */

/** @import {Gesture} from "../play/gestures.js" */
/** @import {Stage} from "../stage/stage.js" */
/** @import {Hint} from "../types.js" */

import { purposeOf } from "../hints/purpose.js";
import { h } from "../lib/dom.js";
import { t } from "../lib/language.js";
import { estimate } from "../lib/words.js";
import { observed } from "../rules/observation.js";
import { closeWith, closing, openDialog } from "../shell/dialog.js";
import { button, buttonRow } from "../shell/widgets.js";

const sources = () => ({
  solver: t("This hint looks ahead in the stock. Follow it to the end, and you win."),
  fair: t("This hint knows only the cards that you have seen."),
  "rule-of-thumb": t("No way to win was found, so this hint is only a rule of thumb."),
  busy: t("The solver had no room just now, so this hint is only a rule of thumb."),
});

/** How far a hint can be trusted, in a few words. @param {Hint} hint */
export function basisOf({ sure, source, verdict, chance }) {
  if (sure) return source === "fair" ? t("Fair hint, sure to win") : t("Looks ahead, sure to win");
  if (source === "rule-of-thumb") return t("Rule of thumb");
  return chance === null || verdict === "unwinnable"
    ? t("Fair hint")
    : t("Fair hint, {chance} to win", { chance: estimate(chance) });
}

/**
 * @param {Stage} stage
 * @param {Hint} hint
 * @param {Gesture[]} turn
 * @param {{playTurn: () => void, changeKind: ((isFair: boolean) => void) | null}} actions
 */
export function openWholeHint({ game, player }, hint, turn, { playTurn, changeKind }) {
  const isFair = hint.source === "fair";
  const told = turn.filter(
    ({ steps }, at) => !(at && player.hasAutomaticMoves && steps[0]?.automatic),
  );
  const moves = turn.flatMap(({ steps }) => steps.map((step) => step.move));
  const other = isFair ? t("Get a hint that looks ahead") : t("Get a fair hint");
  openDialog(
    t("The whole turn"),
    h("p", {}, purposeOf(observed(game.position), moves)),
    h("ol", { class: "gestures" }, ...told.map(({ words }) => h("li", {}, words))),
    h("p", { class: "note" }, sources()[hint.busy ? "busy" : hint.source]),
    buttonRow(
      changeKind &&
        button(
          other,
          closing(() => changeKind(!isFair)),
        ),
      button(t("Play the turn"), closing(playTurn), "primary"),
    ),
  );
  closeWith(game.untilMoved());
}
