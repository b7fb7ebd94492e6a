/** Choosing what to play next. */

/** @import {Line} from "../store/formats.js" */
/** @import {Played} from "../store/outcomes.js" */
/** @import {Sitting} from "../store/sitting.js" */
/** @import {Commands, GameInfo} from "../types.js" */

import { h } from "../lib/dom.js";
import { capitalised, counted, theDeal } from "../lib/words.js";
import { movesPlayed, nameOf } from "../play/accounts.js";
import { dealKind } from "../play/opening.js";
import { closing, Outcome, openDialog } from "../shell/dialog.js";
import { button, buttonRow, choice, toolButton } from "../shell/widgets.js";
import { unfinished } from "../store/outcomes.js";
import { changeSettings } from "../store/settings.js";
import { reopen } from "./history.js";
import { openNumber, openOwnDeal } from "./own-deal.js";
import { openRealTable } from "./picker.js";

const MOST_LISTED = 12;

/** @type {Record<string, string>} */
const KINDS = {
  any: "A plain shuffle, which may or may not be winnable.",
  winnable: "A deal that is known to have a solution.",
  easy: "Careful, simple play wins it.",
  medium: "Strong play wins it, without seeing the stock.",
  hard: "Winnable, but our best player loses it without seeing the stock. You may need undo.",
};

/** @param {GameInfo} info @param {Sitting} current @param {Commands} commands */
export function openDeals(info, current, commands) {
  const warning = `A new deal gives up ${theDeal(current.attempt)}, which then counts as a loss.`;
  const others = unfinished(info.name).filter(
    ({ attempt, line }) =>
      attempt.id !== current.attempt.id || line?.journal !== current.line.journal,
  );
  openDialog(
    "New game",
    ...kindChoice(info),
    buttonRow(
      button("Restart this deal", closing(commands.restart)),
      button("New deal", closing(commands.newDeal), "primary"),
    ),
    current.wouldLose && h("p", { class: "note" }, warning),
    h("h3", {}, "Or keep this game, and open another"),
    ...numberForm(info),
    h(
      "div",
      { class: "items" },
      toolButton("calendar", "A daily deal", commands.daily, "item"),
      toolButton("type", "Your own deck, or a record", () => openOwnDeal(info), "item"),
      toolButton("deal", "Real cards, with advice", () => openRealTable(info), "item"),
      ...resumeButtons(others.slice(0, MOST_LISTED)),
      others.length > MOST_LISTED &&
        toolButton("history", "Earlier unfinished games", commands.statistics, "item"),
    ),
  );
}

/** @param {GameInfo} info */
function kindChoice(info) {
  const kinds = ["any", "winnable", ...info.grades];
  const labels = Object.fromEntries(kinds.map((kind) => [kind, capitalised(kind)]));
  const note = h("p", { class: "note" }, KINDS[dealKind(info)]);
  const choose = (/** @type {string} */ kind) => {
    changeSettings({ dealKind: kind });
    note.textContent = KINDS[kind];
  };
  return [choice("Kind of deal", labels, dealKind(info), choose), note];
}

/** @param {GameInfo} info */
function numberForm(info) {
  const outcome = new Outcome();
  const input = h("input", {
    inputmode: "numeric",
    autocomplete: "off",
    placeholder: "617",
    required: true,
  });
  const onsubmit = (/** @type {Event} */ event) => {
    event.preventDefault();
    outcome.of(() => openNumber(info, input.value));
  };
  const fields = [h("label", {}, "Deal number", input), h("button", { class: "button" }, "Open")];
  return [h("form", { class: "field-row", onsubmit }, ...fields), outcome.element];
}

/** Games that would read the same are told apart by their moves, and then by number. @param {Played[]} games */
function resumeButtons(games) {
  let labels = games.map(
    (game) =>
      `${nameOf(game)}, ${game.state === "stuck" ? "no way forward" : "unfinished"}${game.attempt.real ? "" : ` with ${game.line?.home} home`}`,
  );
  /** @type {((index: number) => string)[]} */
  const details = [
    (index) => ` after ${counted(movesPlayed(/** @type {Line} */ (games[index].line)), "move")}`,
    (index) => ` (${index + 1})`,
  ];
  for (const detail of details) {
    labels = labels.map((label, index, all) =>
      all.indexOf(label) === all.lastIndexOf(label) ? label : label + detail(index),
    );
  }
  return games.map((game, index) => toolButton("play", labels[index], () => reopen(game), "item"));
}
