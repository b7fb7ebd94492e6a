/** Links to a deal or a position, and the game's record as a file. */

/** @import {GameRecord} from "../types.js" */

import { exportRecord } from "../engine/questions.js";
import { h } from "../lib/dom.js";
import { download } from "../lib/files.js";
import { counted } from "../lib/words.js";
import { Outcome, openDialog } from "../shell/dialog.js";
import { addressOf } from "../shell/navigation.js";
import { button, buttonRow } from "../shell/widgets.js";

/** @param {GameRecord} record */
export function openShare(record) {
  const outcome = new Outcome();
  async function save() {
    download(
      `${record.game}-${record.deal ?? "own"}.txt`,
      await exportRecord(record),
      "text/plain",
    );
    return "The record is saved.";
  }
  openDialog(
    "Share or save",
    linkRow(
      "Link to this deal",
      "The same cards, from the start.",
      { ...record, moves: [] },
      outcome,
    ),
    record.moves.length > 0 &&
      linkRow(
        "Link to this position",
        `With your ${counted(record.moves.length, "move")} already played.`,
        record,
        outcome,
      ),
    h(
      "p",
      { class: "note" },
      "A record is the deal and its moves as plain text. Open one under New.",
    ),
    buttonRow(button("Save the record", () => outcome.of(save))),
    outcome.element,
  );
}

/** @param {string} label @param {string} note @param {GameRecord} record @param {Outcome} outcome */
function linkRow(label, note, record, outcome) {
  const input = h("input", { readonly: true, value: location.origin + addressOf(record) });
  async function copy() {
    input.select();
    try {
      await navigator.clipboard.writeText(input.value);
      return "The link is copied.";
    } catch {
      return "The link is selected, ready for you to copy.";
    }
  }
  return h(
    "div",
    { class: "field-row" },
    h("label", {}, h("b", {}, label), h("small", { class: "note" }, note), input),
    button("Copy", () => outcome.of(copy)),
  );
}
