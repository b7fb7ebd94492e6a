/** A deck as the player types it, or the record of a game. The engine reads all but a bare number. */

/** @import {GameInfo} from "../types.js" */

import { importRecord } from "../engine/questions.js";
import { WORDS } from "../guide/families.js";
import { h } from "../lib/dom.js";
import { fileButton } from "../lib/files.js";
import { catalogue } from "../rules/catalogue.js";
import { dealNumber } from "../rules/deck/shuffle.js";
import { addressOf, go } from "../shell/navigation.js";
import { button, buttonRow } from "../shell/widgets.js";
import { Outcome, openDialog, untilClosed } from "./dialog.js";

/** What was typed, kept in case the dialog is closed by a slip. */
let draft = "";

/** @param {GameInfo} info */
export function openOwnDeal(info) {
  const outcome = new Outcome();
  const attributes = { rows: 5, spellcheck: "false", autocapitalize: "off", autocomplete: "off" };
  const text = h("textarea", { ...attributes, placeholder: "JD 2D 9h 10♣ as …" }, draft);
  text.addEventListener("input", () => {
    draft = text.value;
  });
  const help = `Type the cards in dealing order: ${WORDS[info.family].order}. End with “...” if the rest are not yet known. Or paste the record of a game.`;
  openDialog(
    "Your own deck",
    h("p", {}, help),
    h("label", { class: "field" }, "Cards or record", text),
    outcome.element,
    buttonRow(
      fileButton("Open a file", (file) => outcome.of(() => openText(info, file))),
      button(
        "Play",
        () => outcome.of(() => openText(info, text.value).catch((error) => pointAt(text, error))),
        "primary",
      ),
    ),
  );
}

/**
 * Select the word, or else the line, that an error names, and throw it on.
 * @param {HTMLTextAreaElement} field
 * @param {Error} error
 * @returns {never}
 */
function pointAt(field, error) {
  const [, number, word = ""] = error.message.match(/line (\d+)(?:[^']*'(.+?)')?/) ?? [];
  const lines = field.value.split("\n");
  const line = lines[Number(number) - 1];
  if (line !== undefined) {
    const [start, found] = [
      lines.slice(0, Number(number) - 1).join("\n").length + Number(number !== "1"),
      word ? line.lastIndexOf(word) : -1,
    ];
    field.focus();
    field.setSelectionRange(
      start + Math.max(0, found),
      start + (found < 0 ? line.length : found + word.length),
    );
  }
  throw error;
}

/** Play whatever a text or a file describes. @param {GameInfo} info @param {string | Blob} text */
export async function openText(info, text) {
  const { bytes } = catalogue.limits;
  if (new Blob([text]).size > bytes)
    throw new Error(`that is over the limit of ${bytes / 1024} KB`);
  const digits = typeof text === "string" && text.match(/^\s*(\d+)\s*$/)?.[1];
  const game = info.name;
  go(
    addressOf(
      digits ? { game, deal: dealNumber(digits) } : await importRecord(game, text, untilClosed()),
    ),
  );
  if (text === draft) draft = "";
  return undefined;
}
