/** The game screen for real cards: it asks for each as it comes up, and gives the fair hint. */

/** @import {Hints} from "../coach/hints.js" */
/** @import {Stage} from "../stage/stage.js" */

import { askCards, openCorrection } from "../dialogs/picker.js";
import { h } from "../lib/dom.js";
import { addressOf, goInstead } from "../shell/navigation.js";
import { button } from "../shell/widgets.js";
import { keepRealGame } from "../store/real-games.js";

/** @param {Stage} stage @param {Hints} hints */
export function followRealTable({ game, player, element }, hints) {
  const { cannotDraw } = player;
  const { draws } = history.state ?? {};
  hints.isAlwaysFair = true;
  player.cannotDraw = async () => {
    if (!game.table.status.stock) return cannotDraw();
    askCards(
      game.record,
      (record) => goInstead(addressOf(record), { real: true, draws: true }),
      true,
    );
  };

  function keep() {
    history.replaceState({ real: true }, "", addressOf(game.record));
    keepRealGame(game.record);
    if (!game.table.status.won) hints.ask();
  }

  element.querySelector(".title")?.after(
    h(
      "div",
      {},
      button("Fix a card", () => openCorrection(game.record), "small"),
    ),
  );
  game.moved.listen(keep);
  if (draws) player.deal();
  else keep();
}
