/** A pile spread out beneath the table, so that each of its cards can be read, and picked up. */

/** @import {Stage} from "../stage/stage.js" */
/** @import {Hand} from "./hand.js" */

import { fill, h } from "../lib/dom.js";
import { t } from "../lib/language.js";
import { placeOf } from "../play/speech.js";
import { cardChip, iconButton } from "../shell/widgets.js";

/**
 * Show a pile spread out in the tray whenever the board asks for that. The spread stays open, and
 * up to date, while play goes on.
 * @param {Stage} stage
 * @param {Hand} hand
 */
export function offerSpreads(stage, hand) {
  const { board } = stage;
  const element = h("section", { class: "spread", "aria-labelledby": "spread-title" });
  /** @type {string | null} */
  let spread = null;

  /**
   * Spread out this pile, or with null close the spread.
   * @param {string | null} source
   */
  function show(source) {
    const hadFocus = element.contains(document.activeElement);
    spread = source && board.table.piles[source] ? source : null;
    if (spread) fill(element, ...contents(spread));
    stage.setInTray(element, spread !== null);
    if (hadFocus) stage.focusTable();
  }

  /**
   * Return the spread's heading, its close button, and the pile's cards from the top down.
   * @param {string} source
   */
  function contents(source) {
    const cards = board.table.piles[source].cards.toReversed();
    const most = stage.isReplaying ? 0 : board.mostHeld(source);
    const items = cards.map((card, index) => {
      const pick = () => hand.pick({ source, count: index + 1 });
      return h("li", {}, cardChip(card, index < most ? pick : null));
    });
    const { name } = placeOf(source, board.setting);
    const title = cards.length
      ? t("{place}, from the top down", { place: name })
      : t("{place}: no cards", { place: name });
    return [
      h("h2", { id: "spread-title" }, title),
      iconButton("close", t("Close the spread"), () => show(null)),
      h("ol", { tabindex: 0 }, ...items),
    ];
  }

  board.spreadWanted.listen((source) => show(source === spread ? null : source));
  board.shown.listen(() => spread && show(spread));
  stage.dismissed.listen(() => show(null));
}
