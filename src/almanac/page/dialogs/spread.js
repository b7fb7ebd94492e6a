/** A pile spread out, so that every card in it can be read. */

/** @import {Setting, Table} from "../types.js" */

import { cardPicture } from "../art/card.js";
import { h } from "../lib/dom.js";
import { cardName, counted } from "../lib/words.js";
import { placeOf } from "../play/speech.js";
import { openDialog } from "./dialog.js";

/** @param {string} id @param {Table} table @param {Setting} setting */
export function openSpread(id, table, setting) {
  if (!table.piles[id]) return;
  const { cards } = table.piles[id];
  const items = cards
    .toReversed()
    .map((card) => h("li", {}, cardPicture(card), h("span", { class: "unseen" }, cardName(card))));
  openDialog(
    placeOf(id, setting).name,
    h("p", { class: "note" }, `${counted(cards.length, "card")}, from the top down.`),
    h("ol", { class: "spread" }, ...items),
  );
}
