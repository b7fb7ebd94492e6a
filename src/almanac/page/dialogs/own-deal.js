/**
 * Opening a typed deck, a deal number or the record of a game. The engine reads all but a bare
 * number.
 */

/** @import {Refused} from "../engine/connection.js" */
/** @import {GameInfo} from "../types.js" */

import { importRecord } from "../engine/questions.js";
import { h } from "../lib/dom.js";
import { fileButton } from "../lib/files.js";
import { t } from "../lib/language.js";
import { paragraph } from "../lib/words.js";
import { catalogue } from "../rules/catalogue.js";
import { dealNumber } from "../rules/deck/shuffle.js";
import { openDialog, StatusLine, untilClosed } from "../shell/dialog.js";
import { addressOf, go } from "../shell/navigation.js";
import { button, buttonRow } from "../shell/widgets.js";
import { readNote, writeNote } from "../store/storage.js";
import { FAMILIES } from "./families.js";
import { requireGame } from "./game-names.js";

/** What was typed, kept in case the dialog is closed by a slip, or the page is reloaded. */
let draft = readNote("draft") ?? "";
addEventListener("pagehide", () => {
  if (draft || readNote("draft")) writeNote("draft", draft);
});

/**
 * Open the dialog in which the player types a deck, pastes a record or chooses a file.
 * @param {GameInfo} info
 */
export function openOwnDeal(info) {
  const status = new StatusLine();
  const attributes = { rows: 5, spellcheck: "false", autocapitalize: "off", autocomplete: "off" };
  const text = h(
    "textarea",
    { ...attributes, placeholder: "JD 2D 9h 10♣ AS …", translate: "no" },
    draft,
  );
  text.addEventListener("input", () => {
    draft = text.value;
  });
  const playTyped = () =>
    openText(info, text.value).catch((error) => selectFaultAndThrow(text, error));
  const help = paragraph(
    FAMILIES[info.family].dealingOrder(),
    t("End with “...” if the rest are not yet known. Or paste the record of a game."),
  );
  openDialog(
    t("Your own deck"),
    h("p", {}, help),
    h("label", { class: "field" }, t("Cards or record"), text),
    status.element,
    buttonRow(
      fileButton(t("Open a file"), (file) => status.run(() => openText(info, file))),
      button(t("Play"), () => status.run(playTyped), "primary"),
    ),
  );
}

/**
 * Select the part of a field's text that an error blames, and then throw the error again.
 * @param {HTMLTextAreaElement} field
 * @param {Refused} error
 * @returns {never}
 */
function selectFaultAndThrow(field, error) {
  if (error.span) {
    // The engine counts characters, and the field counts UTF-16 units.
    const characters = [...field.value];
    const [start, end] = error.span.map((at) => characters.slice(0, at).join("").length);
    field.focus();
    scrollToCharacter(field, end);
    field.setSelectionRange(start, end);
  }
  throw error;
}

/**
 * Scroll the line that holds a character into view, which selecting it does not do. Lines may wrap,
 * so its depth is measured as the height of the text up to there.
 * @param {HTMLTextAreaElement} field
 * @param {number} index
 */
function scrollToCharacter(field, index) {
  const probe = h("textarea", { class: "unseen" }, field.value.slice(0, index));
  probe.style.width = `${field.clientWidth + 2 * field.clientLeft}px`;
  field.after(probe);
  field.scrollTop = probe.scrollHeight - field.clientHeight / 2;
  probe.remove();
}

/**
 * Open a deal by its number, however that is written.
 * @param {GameInfo} info
 * @param {string} text
 */
export const openNumber = (info, text) =>
  openText(info, /^\s*\d+\s*$/.test(text) ? text : `deal: ${text}`);

/**
 * Open the game that a text or a file describes. Reject if it is too large, cannot be read, or
 * names a game that the page does not play.
 * @param {GameInfo} info
 * @param {string | Blob} text
 */
async function openText(info, text) {
  const { bytes } = catalogue.limits;
  if (new Blob([text]).size > bytes)
    throw new Error(t("that is over the limit of {size} KB", { size: bytes / 1024 }));
  const digits = typeof text === "string" && text.match(/^\s*(\d+)\s*$/)?.[1];
  const game = info.name;
  const record = digits
    ? { game, deal: dealNumber(digits) }
    : await importRecord(game, text, untilClosed());
  go(addressOf({ ...record, game: requireGame(record.game).name }));
  if (text === draft) draft = "";
}
