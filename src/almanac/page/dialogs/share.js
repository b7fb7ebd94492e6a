/** Links to a deal or a position, and the game's record as a file. */

/** @import {GameRecord} from "../types.js" */

import { exportRecord } from "../engine/questions.js";
import { h } from "../lib/dom.js";
import { download } from "../lib/files.js";
import { t, tn } from "../lib/language.js";
import { openDialog, StatusLine } from "../shell/dialog.js";
import { linkTo } from "../shell/navigation.js";
import { button, buttonRow } from "../shell/widgets.js";

/**
 * Open the dialog with links to a record's deal and position, and a button that saves it as a file.
 * @param {GameRecord} record
 */
export function openShare(record) {
  const status = new StatusLine();
  async function save() {
    download(
      `${record.game}-${record.deal ?? "own"}.txt`,
      await exportRecord(record),
      "text/plain",
    );
    return t("The record is saved.");
  }
  openDialog(
    t("Share or save"),
    linkRow(
      t("Link to this deal"),
      t("The same cards, from the start."),
      { ...record, moves: [] },
      status,
    ),
    record.moves.length > 0 &&
      linkRow(
        t("Link to this position"),
        tn(
          "With your {count} move already played.",
          "With your {count} moves already played.",
          record.moves.length,
        ),
        record,
        status,
      ),
    h(
      "p",
      { class: "note" },
      t("A record is the deal and its moves as plain text. Open one under New."),
    ),
    buttonRow(button(t("Save the record"), () => status.run(save))),
    status.element,
  );
}

/**
 * Return a field with a record's link, and a button that copies it.
 * @param {string} label
 * @param {string} note
 * @param {GameRecord} record
 * @param {StatusLine} status
 */
function linkRow(label, note, record, status) {
  const input = h("input", { readonly: true, value: linkTo(record) });
  async function copy() {
    input.select();
    try {
      await navigator.clipboard.writeText(input.value);
      return t("The link is copied.");
    } catch {
      return t("The link is selected, ready for you to copy.");
    }
  }
  return h(
    "div",
    { class: "field-row" },
    h("label", {}, h("b", {}, label), h("small", { class: "note" }, note), input),
    button(t("Copy"), () => status.run(copy)),
  );
}
