/** The game screen for real cards: it asks for each as it comes up, and gives the fair hint. */

/** @import {Hints} from "../coach/hints.js" */
/** @import {Game} from "../play/game.js" */
/** @import {Stage} from "../stage/stage.js" */

import { askCards, openCorrection } from "../dialogs/picker.js";
import { h } from "../lib/dom.js";
import { describeTurn } from "../play/speech.js";
import { addressOf, goInstead } from "../shell/navigation.js";
import { button } from "../shell/widgets.js";
import { keepRealGame } from "../store/real-games.js";

/** @param {Stage} stage @param {Hints} hints */
export function followRealTable({ game, player, element }, hints) {
  const { cannotDraw } = player;
  const { draws } = history.state ?? {};
  /** These include the cards of a row that has been entered only in part. */
  let { cards } = game.record;
  const entered = () => ({ ...game.record, cards });
  hints.isAlwaysFair = true;
  player.cannotDraw = async () => {
    if (!game.table.status.stock) return cannotDraw();
    askCards(entered(), turnSoFar(game), ({ record, places }) => {
      ({ cards } = record);
      keep();
      if (!places.length) goInstead(addressOf(record), { real: true, draws: true });
      return !places.length;
    });
  };

  function keep() {
    history.replaceState({ real: true }, "", addressOf(entered()));
    keepRealGame(entered());
  }

  function advise() {
    keep();
    if (!game.table.status.won) hints.ask();
  }

  element.querySelector(".title p")?.replaceChildren("Real cards");
  element.querySelector(".title")?.after(
    h(
      "div",
      {},
      button("Fix a card", () => openCorrection(entered()), "small"),
    ),
  );
  game.moved.listen(advise);
  if (draws) player.deal();
  else advise();
}

/** The dialog covers the table, and the real cards may not have been moved yet. @param {Game} game */
function turnSoFar({ timeline, at, setting }) {
  const steps = timeline.steps.slice(0, at);
  const turn = steps.slice(steps.findLastIndex((step) => !step.target) + 1);
  return turn.length ? `Before it: ${describeTurn(turn, setting)}.` : "";
}
