/** A deck as the player types it, or the record of a game. The engine does the reading. */

/** @import {GameInfo} from "../types.js" */

import { catalogue } from "../api/catalogue.js";
import { importRecord } from "../api/engine.js";
import { h } from "../lib/dom.js";
import { fileButton } from "../lib/files.js";
import { addressOf, go } from "../shell/navigation.js";
import { button, buttonRow } from "../shell/widgets.js";
import { Outcome, openDialog } from "./dialog.js";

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
  const help = `Type the ${52 * info.decks} cards in the order in which they are dealt, with spaces, commas or new lines between them. Or paste the record of a game.`;
  openDialog(
    "Your own deck",
    h("p", {}, help),
    h("label", { class: "field" }, "Cards or record", text),
    outcome.element,
    buttonRow(
      fileButton("Open a file", (file) => outcome.of(() => openText(info, file))),
      button("Play", () => outcome.of(() => openText(info, text.value)), "primary"),
    ),
  );
}

/** Play whatever a text or a file describes. @param {GameInfo} info @param {string | Blob} text */
export async function openText(info, text) {
  const { bytes } = catalogue.limits;
  if (new Blob([text]).size > bytes)
    throw new Error(`that is over the limit of ${bytes / 1024} KB`);
  go(addressOf(await importRecord(info.name, text)));
  if (text === draft) draft = "";
  return undefined;
}
