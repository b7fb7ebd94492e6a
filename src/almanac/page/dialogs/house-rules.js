/** The dialog in which the player chooses house rules. */

/** @import {GameInfo, GameRecord, HouseRules} from "../types.js" */

import { h } from "../lib/dom.js";
import { t } from "../lib/language.js";
import { nextDeal } from "../play/opening.js";
import { hasHouseRules, withHouseRules } from "../rules/catalogue.js";
import { choice } from "../shell/choosers.js";
import { openDialog } from "../shell/dialog.js";
import { addressOf, go } from "../shell/navigation.js";
import { latestHouseRules } from "../shell/played-games.js";
import { button, buttonRow, toggle } from "../shell/widgets.js";

/** Return the sentences that say what a game with house rules has, and what it lacks. */
export const houseRulesNote = () =>
  t(
    "Games with house rules have hints, and statistics of their own. Their deals are plain shuffles, and they have no review, tutor or daily deal.",
  );

/**
 * Open the standard game that house rules change: its unfinished deal, or else a new one.
 * @param {GameInfo} info
 */
export const playStandardRules = (info) => go(addressOf({ game: info.standard }));

/**
 * Open the dialog that sets redeals, king on ace and spaces, and then deals by those rules. The
 * game on the table is kept.
 * @param {GameInfo} info The game on the table. If it is standard, the controls start at the house
 *   rules that were played last.
 * @param {GameRecord | null} current Its deal is offered under the chosen rules too.
 */
export function openHouseRules(info, current) {
  let chosen = hasHouseRules(info) ? info : (latestHouseRules(info) ?? info);

  /** @param {Partial<HouseRules>} changes */
  function change(changes) {
    chosen = withHouseRules(chosen, changes);
  }
  const playSameDeal = () => go(addressOf({ ...current, game: chosen.name, moves: [] }));
  const playNewDeal = () => go(addressOf({ game: chosen.name, deal: nextDeal(chosen) }));

  openDialog(
    t("House rules"),
    ...ruleControls(chosen, change),
    h("p", {}, t("Choose a deal to start by these rules. The game on the table is kept.")),
    buttonRow(
      current && button(t("Same deal"), playSameDeal),
      button(t("New deal"), playNewDeal, "primary"),
    ),
    h("p", { class: "note" }, houseRulesNote()),
    hasHouseRules(info) && button(t("Back to the standard rules"), () => playStandardRules(info)),
  );
}

/**
 * Return a control for each house rule, set as in this game.
 * @param {GameInfo} info
 * @param {(changes: Partial<HouseRules>) => void} change Called with the rule that the player sets.
 */
function ruleControls(info, change) {
  const byPasses = { 1: t("No redeal"), 2: t("One redeal"), 3: t("Two redeals") };
  const bySpaces = { any: t("Any card"), waste: t("Only the waste’s card") };
  const wrapNote = t("In the cross. The corners always go on from king to ace.");
  return [
    choice(t("Redeals"), byPasses, String(info.passes), (passes) =>
      change({ passes: Number(passes) }),
    ),
    toggle(t("King on ace"), info.wrap, (wrap) => change({ wrap }), wrapNote),
    choice(t("Spaces take"), bySpaces, info.spaces, (spaces) =>
      change({ spaces: /** @type {HouseRules["spaces"]} */ (spaces) }),
    ),
  ];
}
