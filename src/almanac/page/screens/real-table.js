/** The game screen for real cards: it asks for each as it comes up, and gives the fair hint. */

/** @import {Hints} from "../coach/hints.js" */
/** @import {Game} from "../play/game.js" */
/** @import {Stage} from "../stage/stage.js" */

import { FAMILIES } from "../dialogs/families.js";
import { askCards, openCorrection } from "../dialogs/picker.js";
import { h } from "../lib/dom.js";
import { t, tn } from "../lib/language.js";
import { singly } from "../play/gestures.js";
import { gatheringWords } from "../play/real-cards.js";
import { THE_REST, UNKNOWN } from "../rules/cards.js";
import { dealOut } from "../rules/dealing.js";
import { DRAW } from "../rules/moves.js";
import { closeDialog, closeDialogOn, openDialog } from "../shell/dialog.js";
import { goInstead } from "../shell/navigation.js";
import { addressOfGame, visitTo } from "../shell/visits.js";
import { button, buttonRow, cardChip } from "../shell/widgets.js";

/** A turn of more moves than this would push the cards to pick from out of sight. */
const MOST_SPELLED_OUT = 2;

/**
 * Set a stage up for real cards: ask for each card that a draw turns up, give a fair hint after
 * each move, and add the button that corrects a card.
 * @param {Stage} stage
 * @param {Hints} hints
 * @param {boolean} draws Whether to begin with a draw, whose cards have just been entered.
 */
export function followRealTable({ game, player, element }, hints, draws) {
  const { cannotDraw } = player;
  const { sitting } = game;
  hints.isAlwaysFair = true;
  player.cannotDraw = () => {
    if (!game.table.status.stock) return cannotDraw();
    const known = game.record.cards?.includes(UNKNOWN) ? 0 : countEnteredAhead(game);
    askCards(
      game.record,
      movesBeforeDraw(game, game.at),
      ({ record, places }) => {
        sitting.enter(record.cards ?? []);
        if (!places.length) reopenAndDraw(game);
        return !places.length;
      },
      known,
    );
    closeDialogOn(game.closed);
  };

  const advise = () => game.table.status.won || hints.ask();
  element.querySelector(".title")?.after(
    h(
      "div",
      {},
      button(t("Fix a card"), () => openCorrection(game), "small"),
    ),
  );
  game.moved.listen(({ cause, from }) => {
    if (cause !== "restart") advise();
    if (cause === "play" && game.timeline.positionAt(from).pass < game.position.pass)
      showRedealInstructions(game);
  });
  player.beforeNewCard = (draw) =>
    game.attempt.undid || game.canRedo ? askCardsAgain(game, draw) : draw();
  if (draws && !game.position.refusal(DRAW)) player.take([DRAW]);
  else advise();
}

/**
 * Open the game again with the cards just entered, and begin with their draw.
 * @param {Game} game
 */
const reopenAndDraw = ({ sitting }) =>
  goInstead(addressOfGame(sitting), { ...visitTo(sitting), draws: true });

/**
 * Return how many cards have been entered beyond those that have come up. This reads the record,
 * since the table does not learn of a row until all of it is entered.
 * @param {Game} game
 */
function countEnteredAhead({ position, record }) {
  const { stock } = dealOut(position.game, record);
  const drawn = stock.length - position.stock.length;
  return stock.findLastIndex((card) => card !== UNKNOWN) + 1 - drawn;
}

/**
 * Ask anew for the cards of a draw that was undone, since they may have been entered by a slip.
 * Draw if they are the same, and otherwise correct the game first.
 * @param {Game} game
 * @param {() => void} draw
 */
function askCardsAgain(game, draw) {
  const { record } = game;
  const known = (record.cards ?? []).filter((card) => card !== THE_REST);
  const cards = [...known.slice(0, known.length - countEnteredAhead(game)), THE_REST];
  askCards({ ...record, cards }, movesBeforeDraw(game, game.at), (entry) => {
    if (entry.places.length) return false;
    closeDialog();
    if (entry.record.cards?.every((card, at) => card === THE_REST || card === known[at])) draw();
    else {
      game.correct(entry.record);
      reopenAndDraw(game);
    }
    return true;
  });
  closeDialogOn(game.closed);
}

/**
 * Open the dialog that says how to redeal the real cards, and which must then come up.
 * @param {Game} game
 */
function showRedealInstructions(game) {
  const info = game.position.game;
  const redeal = game.timeline.steps.slice(0, game.at).findLastIndex((step) => !step.target);
  const row = game.timeline.steps[redeal].cards.map((card) => cardChip(card, null));
  openDialog(
    t("The redeal"),
    movesBeforeDraw(game, redeal),
    h("p", {}, gatheringWords(info)),
    h("p", {}, FAMILIES[info.family].afterRedeal()),
    h("div", { class: "picker row" }, ...row),
    buttonRow(button(t("OK"), closeDialog, "primary")),
  );
  closeDialogOn(game.closed);
}

/**
 * Return an element that lists the moves of the turn before a draw, or null if it has none. A
 * dialog covers the table, and the real cards may not have been moved yet.
 * @param {Game} game
 * @param {number} end How many moves come before the draw.
 */
function movesBeforeDraw({ timeline }, end) {
  const start = timeline.steps.slice(0, end).findLastIndex((step) => !step.target) + 1;
  const turn = singly(timeline.positionAt(start), timeline.steps.slice(start, end));
  const told = turn.map(({ words }) => words);
  if (!told.length) return null;
  if (told.length <= MOST_SPELLED_OUT)
    return h("p", { class: "note" }, [t("Before it:"), ...told].join(" "));
  return h(
    "details",
    { class: "moves-before" },
    h("summary", {}, tn("Before it: {count} move", "Before it: {count} moves", told.length)),
    h("ol", { class: "gestures", tabindex: 0 }, ...told.map((words) => h("li", {}, words))),
  );
}
