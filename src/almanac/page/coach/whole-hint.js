/** The label that says what a hint rests on, and the dialog that lists the hint's whole turn. */

/** @import {Gesture} from "../play/gestures.js" */
/** @import {Stage} from "../stage/stage.js" */
/** @import {Hint} from "../types.js" */

import { purposeOf } from "../hints/purpose.js";
import { h } from "../lib/dom.js";
import { t, tn } from "../lib/language.js";
import { estimate } from "../lib/words.js";
import { observed } from "../rules/observation.js";
import { closeDialogOn, closing, openDialog } from "../shell/dialog.js";
import { button, buttonRow } from "../shell/widgets.js";

/** Return, for each source of a hint, the sentence that says what the hint rests on. */
const sourceNotes = () => ({
  solver: t("This hint looks ahead in the stock. Follow it to the end, and you win."),
  fair: t("This hint knows only the cards that you have seen."),
  "rule-of-thumb": t("No way to win was found, so this hint is only a rule of thumb."),
  busy: t("The solver had no room just now, so this hint is only a rule of thumb."),
});

/**
 * Return whether a hint proves that the game cannot be won. A chance of 0 does not, since it may
 * be true of the hint's own turn alone.
 * @param {Hint} hint
 */
export const provesLoss = ({ verdict }) => verdict === "unwinnable";

/**
 * Return a few words on how far a hint can be trusted, such as "Fair hint, 42% to win". They give
 * no odds if no card is unseen, or if the hint has no chance, as under house rules.
 * @param {Hint} hint
 * @param {number} unseen How many cards are unseen.
 * @param {number | null} passes In a game with redeals, the pass in which its line ends.
 */
export function describeBasis(hint, unseen, passes) {
  const { sure, source, chance } = hint;
  if (sure) return describeSureHint(source === "fair", passes);
  if (source === "rule-of-thumb") return t("Rule of thumb");
  if (provesLoss(hint)) return t("Fair hint");
  if (!unseen) return t("Fair hint, outcome not known");
  if (chance === null) return t("Fair hint");
  if (chance === 1) return t("Fair hint, wins whatever comes");
  return t("Fair hint, {chance} to win", { chance: estimate(chance) });
}

/**
 * Return the few words for a hint that is sure to win.
 * @param {boolean} isFair
 * @param {number | null} count In a game with redeals, the passes that the win takes.
 */
function describeSureHint(isFair, count) {
  if (!count) return isFair ? t("Fair hint, sure to win") : t("Looks ahead, sure to win");
  return isFair
    ? tn(
        "Fair hint, sure to win in {count} pass",
        "Fair hint, sure to win in {count} passes",
        count,
      )
    : tn(
        "Looks ahead, sure to win in {count} pass",
        "Looks ahead, sure to win in {count} passes",
        count,
      );
}

/**
 * Open the dialog that lists a hint's whole turn, with buttons to play it and to get the other kind
 * of hint. It closes at the next move.
 * @param {Stage} stage
 * @param {Hint} hint
 * @param {Gesture[]} turn
 * @param {{playTurn: () => void, changeKind: ((isFair: boolean) => void) | null}} actions
 */
export function openWholeHint({ game, player }, hint, turn, { playTurn, changeKind }) {
  const isFair = hint.source === "fair";
  const playsItself = (/** @type {Gesture} */ { steps }) =>
    player.hasAutomaticMoves && steps[0]?.automatic;
  const told = turn.filter((gesture, index) => index === 0 || !playsItself(gesture));
  const moves = turn.flatMap(({ steps }) => steps.map((step) => step.move));
  const otherLabel = isFair ? t("Get a hint that looks ahead") : t("Get a fair hint");
  const getOtherKind = changeKind && closing(() => changeKind(!isFair));
  openDialog(
    t("The whole turn"),
    h("p", {}, purposeOf(observed(game.position), moves)),
    h("ol", { class: "gestures" }, ...told.map(({ words }) => h("li", {}, words))),
    h("p", { class: "note" }, sourceNotes()[hint.busy ? "busy" : hint.source]),
    buttonRow(
      getOtherKind && button(otherLabel, getOtherKind),
      button(t("Play the turn"), closing(playTurn), "primary"),
    ),
  );
  closeDialogOn(game.untilMoved());
}
