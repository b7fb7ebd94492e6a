/** The panel that is shown over the table when a game is won, and beneath it when one is lost. */

/** @import {Child} from "../lib/dom.js" */
/** @import {Commands} from "../types.js" */
/** @import {Stage} from "../stage/stage.js" */

import { h } from "../lib/dom.js";
import { t, tn } from "../lib/language.js";
import { hasHouseRules } from "../rules/catalogue.js";
import { isReading } from "../shell/article.js";
import { ignoreEarlyTaps } from "../shell/strays.js";
import { button, buttonRow, iconButton } from "../shell/widgets.js";
import { celebration } from "../table/celebration.js";
import { cascadeTime } from "../table/journeys.js";
import { mayMove } from "../table/motion.js";
import { victoryContents } from "./victory.js";

/** How long the celebration has the table to itself. */
const CELEBRATION_MS = 2200;

/**
 * Show the winning or the losing panel whenever the game reaches an end, and remove it on an undo.
 * @param {Stage} stage
 * @param {Commands} commands
 */
export function watchForEnding(stage, commands) {
  const { game, board, felt } = stage;
  /** @type {HTMLElement[]} */
  const shown = [];
  let timer = 0;
  let isLossClosed = false;

  /** Remove the panel and the celebration. */
  function clear() {
    const hadFocus = shown.some((part) => part.contains(document.activeElement));
    clearTimeout(timer);
    for (const part of shown) part.remove();
    if (shown.splice(0).length) board.refit();
    if (hadFocus) stage.focusTable();
  }

  /** Remove the panel at the player's wish. A loss's panel stays away while the game is lost. */
  function close() {
    isLossClosed = game.isLost;
    clear();
  }

  /**
   * Add the panel to an element, and give it the focus unless the player is busy elsewhere.
   * @param {HTMLElement} place
   * @param {Child[]} words
   */
  function showPanel(place, words) {
    const attributes = { class: "ending", tabindex: -1, "aria-labelledby": "ending-title" };
    const card = h("section", attributes, ...words, iconButton("close", t("Close"), close));
    shown.push(place.appendChild(card));
    board.refit();
    ignoreEarlyTaps(card);
    const isInIdleFrame = window !== top && !document.hasFocus();
    if (!(stage.isReplaying || isReading() || isInIdleFrame)) card.focus();
  }

  /**
   * Show the ending that suits the table. A win's panel waits for the last moves' animation and the
   * celebration.
   * @param {number} movesToFly
   */
  function update(movesToFly) {
    clear();
    isLossClosed &&= game.isLost;
    if (game.isLost && !isLossClosed) showPanel(stage.tray, defeatContents(stage, commands));
    if (!game.table.status.won) return;
    const showVictory = () => showPanel(felt, victoryContents(stage, commands));
    if (!(mayMove() && movesToFly > 0)) return showVictory();
    const delay = cascadeTime(movesToFly);
    shown.push(board.element.appendChild(celebration(board, delay)));
    timer = setTimeout(showVictory, delay + CELEBRATION_MS);
  }

  game.moved.listen(({ from }) => update(game.at - from));
  game.closed.addEventListener("abort", () => clearTimeout(timer));
  stage.dismissed.listen(close);
  update(0);
}

/**
 * Return the heading, words and buttons of the panel for a lost game.
 * @param {Stage} stage
 * @param {Commands} commands
 */
function defeatContents({ game, info }, commands) {
  const parts = { size: game.setting.size };
  return [
    h("h2", { id: "ending-title" }, t("No way forward")),
    h(
      "p",
      {},
      tn(
        "{count} card of {size} got home, and no move can bring another. You can still undo.",
        "{count} cards of {size} got home, and no move can bring another. You can still undo.",
        game.table.status.home,
        parts,
      ),
    ),
    buttonRow(
      !hasHouseRules(info) && button(t("Review"), commands.review, "small"),
      button(t("Same deal again"), commands.restart, "small"),
      button(t("New deal"), commands.newDeal, "small primary"),
    ),
  ];
}
