/** What each family's plaque says. */

/** @import {Setting, Table} from "../types.js" */

import { fitted, h } from "../lib/dom.js";
import { t } from "../lib/language.js";
import { rankIndex } from "../lib/words.js";
import { isFoundation } from "../rules/moves.js";
import { settings } from "../store/settings.js";

/** The guide gives a space to a card within so many ranks of the lowest corner. */
const SOON = 6;

/**
 * Return the cross's plaque: the base, and the order in which the corners climb. Ranks that are all
 * home are gilded, and those that are wanted soon may be ringed.
 * @param {Table} table
 * @param {Setting} setting
 */
export function climbPlaque({ piles }, { climb }) {
  const corners = Object.keys(piles).filter(isFoundation);
  const allHome = Math.min(...corners.map((id) => piles[id].cards.length));
  const ranks = climb.map((rank, height) => {
    const isSoon = settings.marksSoon && height <= allHome + SOON;
    const mark = height < allHome ? "done" : isSoon && "soon";
    const item = h("li", { class: mark, translate: "no" }, rankIndex(rank));
    item.style.setProperty("--turn", `${height / climb.length}turn`);
    return item;
  });
  return h(
    "div",
    { class: "climb" },
    h(
      "p",
      {},
      fitted(h("span", {}, t("Base"))),
      " ",
      h("b", { translate: "no" }, rankIndex(climb[0])),
    ),
    h("ol", { "aria-label": t("The corners climb in this order") }, ...ranks),
  );
}

/**
 * Return the aces games' plaque: the cards left to send home, the pass, par, and the ranks, with
 * those that a foundation wants lit.
 * @param {Table} table
 * @param {Setting} setting
 */
export function passPlaque({ piles, status }, { size, passes, par, climb }) {
  const wanted = new Set(Object.values(piles).map((pile) => pile.wants));
  const ranks = climb.slice(1).map((rank) =>
    h(
      "li",
      {
        class: wanted.has(rank) && "wanted",
        translate: "no",
        "aria-hidden": !wanted.has(rank) && "true",
      },
      rankIndex(rank),
    ),
  );
  return h(
    "div",
    { class: "tally" },
    h("p", {}, fitted(h("span", {}, t("Cards left"))), " ", h("b", {}, String(size - status.home))),
    h(
      "p",
      {},
      fitted(h("span", {}, t("Pass"))),
      " ",
      h("b", {}, t("{pass} of {passes}", { pass: status.pass, passes })),
      ...(par ? [" ", fitted(h("span", {}, t("Par {par}", { par })))] : []),
    ),
    h("ol", { "aria-label": t("Ranks that are wanted") }, ...ranks),
  );
}
