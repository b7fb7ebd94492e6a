/** The card that is laid on the table when a game is won, and beneath it when one is plainly lost. */

/** @import {Commands} from "../types.js" */
/** @import {Stage} from "../stage/stage.js" */

import { h } from "../lib/dom.js";
import { counted } from "../lib/words.js";
import { button, buttonRow, iconButton } from "../shell/widgets.js";
import { celebration } from "../table/celebration.js";
import { cascadeTime } from "../table/journeys.js";
import { mayMove } from "../table/motion.js";
import { victory } from "./victory.js";

/** @param {Stage} stage @param {Commands} commands */
export function watchForEnding(stage, commands) {
  const { game, board, felt } = stage;
  /** @type {HTMLElement[]} */
  let shown = [];

  function clear() {
    const hadFocus = shown.includes(
      /** @type {HTMLElement} */ (document.activeElement?.closest(".ending")),
    );
    for (const element of shown) element.remove();
    shown = [];
    if (hadFocus) stage.focusTable();
  }

  /** @param {number} movesToFly */
  function update(movesToFly) {
    clear();
    const { won } = game.table.status;
    if (!won && !game.isLost) return;
    const delay = mayMove() && movesToFly > 0 ? cascadeTime(movesToFly) : 0;
    const words = won ? victory(stage, commands) : defeat(stage, commands);
    const attributes = { class: "ending", tabindex: -1, "aria-labelledby": "ending-title" };
    const card = h("section", attributes, ...words, iconButton("close", "Close", clear));
    if (won && movesToFly > 0) shown.push(board.element.appendChild(celebration(board, delay)));
    shown.push((won ? felt : stage.tray).appendChild(card));
    if (delay)
      card.animate(
        { opacity: [0, 1], scale: [0.9, 1] },
        { duration: 300, delay, fill: "backwards" },
      );
    card.focus();
  }

  game.moved.listen(({ from }) => update(game.at - from));
  stage.dismissed.listen(clear);
  update(0);
}

/** @param {Stage} stage @param {Commands} commands */
function defeat({ game }, commands) {
  const home = `${counted(game.table.status.home, "card")} of ${game.setting.size} got home`;
  return [
    h("h2", { id: "ending-title" }, "No way forward"),
    h("p", {}, `${home}, and no move can bring another. You can still undo.`),
    buttonRow(
      button("Review", commands.review, "small"),
      button("Same deal again", commands.restart, "small"),
      button("New deal", commands.newDeal, "small primary"),
    ),
  ];
}
