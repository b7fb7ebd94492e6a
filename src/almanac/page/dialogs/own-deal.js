/** A deck as the player types it, or the record of a game. The engine reads all but a bare number. */

/** @import {Refused} from "../engine/connection.js" */
/** @import {GameInfo} from "../types.js" */

import { importRecord } from "../engine/questions.js";
import { dealingOrder } from "../guide/families.js";
import { h } from "../lib/dom.js";
import { fileButton } from "../lib/files.js";
import { t } from "../lib/language.js";
import { paragraph } from "../lib/words.js";
import { catalogue } from "../rules/catalogue.js";
import { dealNumber } from "../rules/deck/shuffle.js";
import { Outcome, openDialog, untilClosed } from "../shell/dialog.js";
import { addressOf, go } from "../shell/navigation.js";
import { button, buttonRow } from "../shell/widgets.js";
import { readNote, writeNote } from "../store/storage.js";

/** What was typed, kept in case the dialog is closed by a slip, or the page is reloaded. */
let draft = readNote("draft") ?? "";
addEventListener("pagehide", () => (draft || readNote("draft")) && writeNote("draft", draft));

/** @param {GameInfo} info */
export function openOwnDeal(info) {
  const outcome = new Outcome();
  const attributes = { rows: 5, spellcheck: "false", autocapitalize: "off", autocomplete: "off" };
  const text = h(
    "textarea",
    { ...attributes, placeholder: "JD 2D 9h 10♣ AS …", translate: "no" },
    draft,
  );
  text.addEventListener("input", () => {
    draft = text.value;
  });
  const help = paragraph(
    dealingOrder(info.family),
    t("End with “...” if the rest are not yet known. Or paste the record of a game."),
  );
  openDialog(
    t("Your own deck"),
    h("p", {}, help),
    h("label", { class: "field" }, t("Cards or record"), text),
    outcome.element,
    buttonRow(
      fileButton(t("Open a file"), (file) => outcome.of(() => openText(info, file))),
      button(
        t("Play"),
        () => outcome.of(() => openText(info, text.value).catch((error) => pointAt(text, error))),
        "primary",
      ),
    ),
  );
}

/**
 * Select what an error blames, and throw it on.
 * @param {HTMLTextAreaElement} field
 * @param {Refused} error
 * @returns {never}
 */
function pointAt(field, error) {
  const characters = [...field.value];
  const [start, end] = error.span?.map((at) => characters.slice(0, at).join("").length) ?? [];
  if (error.span) {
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

/** Play a deal by its number, however that is written. @param {GameInfo} info @param {string} text */
export const openNumber = (info, text) =>
  openText(info, /^\s*\d+\s*$/.test(text) ? text : `deal: ${text}`);

/** Play whatever a text or a file describes. @param {GameInfo} info @param {string | Blob} text */
async function openText(info, text) {
  const { bytes } = catalogue.limits;
  if (new Blob([text]).size > bytes)
    throw new Error(t("that is over the limit of {size} KB", { size: bytes / 1024 }));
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
