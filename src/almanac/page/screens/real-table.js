/** The game screen for real cards: it asks for each as it comes up, and gives the fair hint. */

/** @import {Hints} from "../coach/hints.js" */
/** @import {Game} from "../play/game.js" */
/** @import {Stage} from "../stage/stage.js" */

import { closeWith } from "../dialogs/dialog.js";
import { askCards, openCorrection } from "../dialogs/picker.js";
import { h } from "../lib/dom.js";
import { describeTurn } from "../play/speech.js";
import { goInstead } from "../shell/navigation.js";
import { addressOfGame, visitTo } from "../shell/visits.js";
import { button } from "../shell/widgets.js";

/** @param {Stage} stage @param {Hints} hints @param {boolean} draws Its cards have just been entered. */
export function followRealTable({ game, player, element }, hints, draws) {
  const [{ cannotDraw }, { sitting }] = [player, game];
  hints.isAlwaysFair = true;
  player.cannotDraw = () => {
    if (!game.table.status.stock) return cannotDraw();
    askCards(game.record, turnSoFar(game), ({ record, places }) => {
      sitting.enter(record.cards ?? []);
      if (!places.length) goInstead(addressOfGame(sitting), { ...visitTo(sitting), draws: true });
      return !places.length;
    });
    closeWith(game.closed);
  };

  const advise = () => game.table.status.won || hints.ask();
  element.querySelector(".title")?.after(
    h(
      "div",
      {},
      button("Fix a card", () => openCorrection(game), "small"),
    ),
  );
  game.moved.listen(({ cause }) => cause === "restart" || advise());
  if (draws) player.deal();
  else advise();
}

/** The dialog covers the table, and the real cards may not have been moved yet. @param {Game} game */
function turnSoFar({ timeline, at, setting }) {
  const steps = timeline.steps.slice(0, at);
  const turn = steps.slice(steps.findLastIndex((step) => !step.target) + 1);
  return turn.length ? `Before it: ${describeTurn(turn, setting)}.` : "";
}
