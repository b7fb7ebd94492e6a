/** The New dialog, in which the player chooses what to play next. */

/** @import {Line} from "../store/formats.js" */
/** @import {Played} from "../store/outcomes.js" */
/** @import {Sitting} from "../store/sitting.js" */
/** @import {Commands, GameInfo} from "../types.js" */

import { h } from "../lib/dom.js";
import { t } from "../lib/language.js";
import { afterMoves } from "../play/accounts.js";
import { dealKind } from "../play/opening.js";
import { hasHouseRules } from "../rules/catalogue.js";
import { familyOf } from "../rules/dealing.js";
import { choice } from "../shell/choosers.js";
import { closing, openDialog, StatusLine } from "../shell/dialog.js";
import { houseRulesLine } from "../shell/house-rules.js";
import { houseRuleGamesPlayed, nameWithRules } from "../shell/played-games.js";
import { button, buttonRow, toolButton } from "../shell/widgets.js";
import { isLost, latestFirst, unfinished } from "../store/outcomes.js";
import { changeSettings } from "../store/settings.js";
import { reopen } from "./history.js";
import { openHouseRules, playStandardRules } from "./house-rules.js";
import { openNumber, openOwnDeal } from "./own-deal.js";
import { openRealTable } from "./picker.js";

const MOST_LISTED = 12;

/**
 * Return the sentence that explains each kind of deal.
 * @returns {Record<string, string>}
 */
const kindNotes = () => ({
  any: t("A plain shuffle, which may or may not be winnable."),
  winnable: t("A deal that is known to have a solution."),
  easy: t("Careful, simple play wins it."),
  medium: t("Strong play wins it, without seeing the stock."),
  hard: t("Winnable, but our best player loses it without seeing the stock. You may need undo."),
});

/**
 * Open the New dialog: a new deal, a restart, another deal by number, other rules, or an unfinished
 * game.
 * @param {GameInfo} info
 * @param {Sitting} current
 * @param {Commands} commands
 */
export function openDeals(info, current, commands) {
  const warning = t("A new deal gives up this one, which then counts as a loss.");
  const others = unfinishedByAnyRules(info).filter(
    ({ attempt, line }) =>
      attempt.id !== current.attempt.id || line?.journal !== current.line.journal,
  );
  const isStandard = !hasHouseRules(info);
  const chooseRules = () => openHouseRules(info, current.attempt.real ? null : current.record);
  openDialog(
    t("New game"),
    ...(isStandard ? kindChoice(info) : houseRulesSummary(info)),
    buttonRow(
      button(t("Restart this deal"), closing(commands.restart)),
      button(t("New deal"), closing(commands.newDeal), "primary"),
    ),
    current.wouldLose && h("p", { class: "note" }, warning),
    h("h3", {}, t("Or keep this game, and open another")),
    ...numberForm(info),
    h(
      "div",
      { class: "items" },
      !isStandard &&
        toolButton("back", t("Back to the standard rules"), () => playStandardRules(info), "item"),
      isStandard && toolButton("calendar", t("A daily deal"), commands.daily, "item"),
      familyOf(info).offersHouseRules &&
        toolButton("settings", t("House rules"), chooseRules, "item"),
      toolButton("type", t("Your own deck, or a record"), () => openOwnDeal(info), "item"),
      toolButton("deal", t("Real cards, with advice"), () => openRealTable(info), "item"),
      ...resumeButtons(others.slice(0, MOST_LISTED), info),
      others.length > MOST_LISTED &&
        toolButton("history", t("Earlier games"), commands.statistics, "item"),
    ),
  );
}

/**
 * Return the unfinished games by these rules, and then, the latest first, those of the same game
 * by its standard rules or by other house rules.
 * @param {GameInfo} info
 */
function unfinishedByAnyRules(info) {
  const names = [info.standard, ...houseRuleGamesPlayed(info).map(({ name }) => name)];
  const byOtherRules = names.filter((name) => name !== info.name).flatMap(unfinished);
  return [...unfinished(info.name), ...byOtherRules.sort(latestFirst)];
}

/**
 * Return the lines that name the house rules of the next deal, and say that it is a plain shuffle.
 * @param {GameInfo} info
 */
const houseRulesSummary = (info) => [
  h("p", {}, houseRulesLine(info)),
  h("p", { class: "note" }, kindNotes().any),
];

/**
 * Return the radio buttons that set the preferred kind of deal, and the note that explains it.
 * @param {GameInfo} info
 */
function kindChoice(info) {
  const kinds = ["any", "winnable", ...info.grades];
  /** @type {Record<string, string>} */
  const names = {
    any: t("Any"),
    winnable: t("Winnable"),
    easy: t("Easy"),
    medium: t("Medium"),
    hard: t("Hard"),
  };
  const labels = Object.fromEntries(kinds.map((kind) => [kind, names[kind]]));
  const note = h("p", { class: "note" }, kindNotes()[dealKind(info)]);
  const choose = (/** @type {string} */ kind) => {
    changeSettings({ dealKind: kind });
    note.textContent = kindNotes()[kind];
  };
  return [choice(t("Kind of deal"), labels, dealKind(info), choose), note];
}

/**
 * Return the form that opens a deal by its number, and the line for its errors.
 * @param {GameInfo} info
 */
function numberForm(info) {
  const status = new StatusLine();
  const input = h("input", {
    inputmode: "numeric",
    autocomplete: "off",
    placeholder: "617",
    required: true,
  });
  const onsubmit = (/** @type {Event} */ event) => {
    event.preventDefault();
    status.run(() => openNumber(info, input.value));
  };
  const fields = [
    h("label", {}, t("Deal number"), input),
    h("button", { class: "button" }, t("Open")),
  ];
  return [h("form", { class: "field-row", onsubmit }, ...fields), status.element];
}

/**
 * Return an unfinished game's name and how it stands, such as "Deal 617, unfinished with 9 home".
 * @param {Played} played
 * @param {GameInfo} seenFrom The game on the table.
 */
function describeUnfinished(played, seenFrom) {
  const { attempt, line, state } = played;
  const parts = { deal: nameWithRules(played, seenFrom), home: line?.home };
  if (state === "stuck")
    return attempt.real
      ? t("{deal}, no way forward", parts)
      : t("{deal}, no way forward with {home} home", parts);
  if (isLost(played))
    return attempt.real ? t("{deal}, lost", parts) : t("{deal}, lost with {home} home", parts);
  return attempt.real
    ? t("{deal}, unfinished", parts)
    : t("{deal}, unfinished with {home} home", parts);
}

/**
 * Return a button for each game that reopens it. Games whose labels would be the same are told
 * apart by their moves, and then by a number.
 * @param {Played[]} games
 * @param {GameInfo} seenFrom The game on the table.
 */
function resumeButtons(games, seenFrom) {
  let labels = games.map((game) => describeUnfinished(game, seenFrom));
  /** @type {((label: string, index: number) => string)[]} */
  const details = [
    (label, index) => afterMoves(label, /** @type {Line} */ (games[index].line)),
    (label, index) => `${label} (${index + 1})`,
  ];
  for (const detail of details) {
    labels = labels.map((label, index, all) =>
      all.indexOf(label) === all.lastIndexOf(label) ? label : detail(label, index),
    );
  }
  return games.map((game, index) => toolButton("play", labels[index], () => reopen(game), "item"));
}
