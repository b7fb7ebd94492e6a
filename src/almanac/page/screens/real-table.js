/** The game screen for real cards: it asks for each as it comes up, and gives the fair hint. */

/** @import {Hints} from "../coach/hints.js" */
/** @import {Game} from "../play/game.js" */
/** @import {Stage} from "../stage/stage.js" */

import { askCards, openCorrection } from "../dialogs/picker.js";
import { h } from "../lib/dom.js";
import { t } from "../lib/language.js";
import { singly } from "../play/gestures.js";
import { THE_REST, UNKNOWN } from "../rules/cards.js";
import { closeDialog, closeWith } from "../shell/dialog.js";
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
      if (!places.length) drawEntered(game);
      return !places.length;
    });
    closeWith(game.closed);
  };

  const advise = () => game.table.status.won || hints.ask();
  element.querySelector(".title")?.after(
    h(
      "div",
      {},
      button(t("Fix a card"), () => openCorrection(game), "small"),
    ),
  );
  game.moved.listen(({ cause }) => cause === "restart" || advise());
  if (draws) player.deal();
  else advise();
  player.beforeNewCard = (draw) => (game.attempt.undid ? askAgain(game, draw) : draw());
}

/** @param {Game} game */
const drawEntered = ({ sitting }) =>
  goInstead(addressOfGame(sitting), { ...visitTo(sitting), draws: true });

/** A draw that was undone may have been a slip of the thumb. Redo takes it as it was. @param {Game} game @param {() => void} draw */
function askAgain(game, draw) {
  const { record, position } = game;
  const known = (record.cards ?? []).filter((card) => card !== THE_REST);
  const unseen = position.stock.findLastIndex((card) => card !== UNKNOWN) + 1;
  const cards = [...known.slice(0, known.length - unseen), THE_REST];
  askCards({ ...record, cards }, turnSoFar(game), (entry) => {
    if (entry.places.length) return false;
    closeDialog();
    if (entry.record.cards?.every((card, at) => card === THE_REST || card === known[at])) draw();
    else {
      game.correct(entry.record);
      drawEntered(game);
    }
    return true;
  });
  closeWith(game.closed);
}

/** The dialog covers the table, and the real cards may not have been moved yet. @param {Game} game */
function turnSoFar({ timeline, at }) {
  const start = timeline.steps.slice(0, at).findLastIndex((step) => !step.target) + 1;
  const turn = singly(timeline.positionAt(start), timeline.steps.slice(start, at));
  return turn.length ? [t("Before it:"), ...turn.map(({ words }) => words)].join(" ") : "";
}
