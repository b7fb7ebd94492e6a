/** Choosing what to play next. */

/** @import {Save} from "../store/formats.js" */
/** @import {Commands, GameInfo} from "../types.js" */

import { h } from "../lib/dom.js";
import { capitalised, dealName, theDeal } from "../lib/words.js";
import { dealKind } from "../play/opening.js";
import { addressOf, go } from "../shell/navigation.js";
import { button, buttonRow, choice, toolButton } from "../shell/widgets.js";
import { isUnderWay, unfinished } from "../store/saves.js";
import { changeSettings } from "../store/settings.js";
import { closing, Outcome, openDialog } from "./dialog.js";
import { openOwnDeal, openText } from "./own-deal.js";

/** @type {Record<string, string>} */
const KINDS = {
  any: "A plain shuffle, which may or may not be winnable.",
  winnable: "A deal that is known to have a solution.",
  easy: "Careful, simple play wins it.",
  medium: "Strong play wins it, without seeing the stock.",
  hard: "Winnable, but only the solver, which sees every card, found how.",
};

/** @param {GameInfo} info @param {Save} current @param {Commands} commands */
export function openDeals(info, current, commands) {
  const warning = `A new deal gives up ${theDeal(current)}, which then counts as a loss.`;
  const others = unfinished(info.name).filter((save) => save.id !== current.id);
  openDialog(
    "New game",
    ...kindChoice(info),
    buttonRow(
      button("Restart this deal", closing(commands.restart)),
      button("New deal", closing(commands.newDeal), "primary"),
    ),
    isUnderWay(current) && current.counts && h("p", { class: "note" }, warning),
    h("h3", {}, "Or keep this game, and open another"),
    ...numberForm(info),
    h(
      "div",
      { class: "items" },
      toolButton("calendar", "A daily deal", commands.daily, "item"),
      toolButton("type", "Your own deck, or a record", () => openOwnDeal(info), "item"),
      ...others.map(resumeButton),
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
    outcome.of(() => openText(info, input.value));
  };
  const fields = [h("label", {}, "Deal number", input), h("button", { class: "button" }, "Open")];
  return [h("form", { class: "field-row", onsubmit }, ...fields), outcome.element];
}

/** @param {Save} save */
function resumeButton(save) {
  const resume = () => go(addressOf(save), { save: save.id });
  return toolButton("play", `${dealName(save)}, unfinished with ${save.home} home`, resume, "item");
}
