/** The cards that have not yet been seen. Anybody could count them, so this is not advice. */

/** @import {Game} from "../play/game.js" */

import { h } from "../lib/dom.js";
import { t, tn } from "../lib/language.js";
import { rankIndex, rankName } from "../lib/words.js";
import { observed } from "../rules/observation.js";
import { closeDialogOn, openDialog } from "../shell/dialog.js";
import { cardChip } from "../shell/widgets.js";

/**
 * Open the dialog that lists the unseen cards by rank, in the order in which the foundations climb.
 * @param {Game} game
 */
export function openUnseen(game) {
  const { position, setting } = game;
  const cards = observed(position).stock.slice(0, position.unseen);
  const ranks = setting.climb.filter(position.family.isDealt);
  const summary = tn(
    "{count} card has not been seen yet. Looking here does not count as a hint.",
    "{count} cards have not been seen yet. Looking here does not count as a hint.",
    cards.length,
  );
  openDialog(
    t("Cards not yet seen"),
    h("p", {}, cards.length ? summary : t("Every card has been seen.")),
    cards.length > 0 &&
      h("ol", { class: "cards-by-rank" }, ...ranks.map((rank) => rankColumn(rank, cards))),
  );
  closeDialogOn(game.untilMoved());
}

/**
 * Return a rank's column: how many of it are unseen, and then each suit in its own place.
 * @param {string} rank
 * @param {string[]} unseen
 */
function rankColumn(rank, unseen) {
  const cards = unseen.filter((card) => card[0] === rank);
  const count = cards.length;
  const spoken = t("Rank {rank}, {count} unseen:", { rank: rankName(rank), count });
  return h(
    "li",
    { class: !count && "all-seen" },
    h("span", { class: "unseen" }, spoken),
    h(
      "span",
      { "aria-hidden": "true", translate: "no" },
      h("b", {}, rankIndex(rank)),
      h("small", {}, `×${count}`),
    ),
    ...[..."SHCD"].map((suit) => unseenChip(rank + suit, cards)),
  );
}

/**
 * Return a card's chip with the number of its unseen copies, or a gap if all have been seen.
 * @param {string} card
 * @param {string[]} unseen
 */
function unseenChip(card, unseen) {
  const count = unseen.filter((each) => each === card).length;
  if (!count) return h("span", { class: "gap" });
  const chip = cardChip(card, null);
  if (count > 1) chip.append(h("small", {}, `×${count}`));
  return chip;
}
