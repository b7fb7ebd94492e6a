/** Playing by keys. The table is one tab stop, and the arrows move about within it. */

/** @import {Commands, Point} from "../types.js" */
/** @import {Stage} from "../stage/stage.js" */
/** @import {Layout} from "../table/layout.js" */
/** @import {Hand} from "./hand.js" */

import { isReading, stopReading } from "../shell/article.js";
import { settings } from "../store/settings.js";
import { CARD_ASPECT, offsetFrom } from "../table/layout.js";
import { pileOf } from "./pointer.js";

/** @type {Record<string, Point>} */
const ARROWS = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};

/** @type {Record<string, keyof Commands>} */
const LETTERS = {
  d: "deal",
  u: "undo",
  r: "redo",
  h: "hint",
  p: "playHint",
  w: "playTurn",
  f: "finish",
  a: "sweep",
  n: "deals",
  t: "tell",
  c: "unseen",
  "?": "help",
};

/**
 * Let the keys move the focus, play cards and give commands, until the game is closed.
 * @param {Stage} stage
 * @param {Hand} hand
 * @param {Commands} commands
 */
export function listenToKeys(stage, hand, commands) {
  const { board, game } = stage;
  let cursor = "stock";
  stage.dismissed.listen(() => hand.release());

  board.element.addEventListener("focusin", (event) => {
    board.piles[cursor].tabIndex = -1;
    cursor = pileOf(event) ?? cursor;
    board.piles[cursor].tabIndex = 0;
  });

  /**
   * Return what a key does, or undefined if it is not one of the table's.
   * @param {KeyboardEvent} event
   * @returns {(() => unknown) | undefined}
   */
  function actionFor(event) {
    const key = keyOf(event);
    const source = pileOf(event);
    if (event.ctrlKey || event.metaKey) {
      return { z: event.shiftKey ? commands.redo : commands.undo, y: commands.redo }[key];
    }
    const way = ARROWS[event.key];
    if (way)
      return () => board.piles[source ? neighbour(board.layout, source, way) : cursor].focus();
    if (key === "escape") return () => stage.dismissed.send();
    if (key === "f1") return commands.help;
    if (source && key === "enter") return () => hand.activate({ source, count: 1 });
    if (source && key === " ") return () => hand.pickOrPut({ source, count: 1 });
    if (!settings.letterKeys) return undefined;
    if (key === "s") return () => board.spreadWanted.send(cursor);
    return commands[LETTERS[key]];
  }

  /**
   * Carry out a key's action, unless a dialog, a replay or the article has the keys.
   * @param {KeyboardEvent} event
   */
  function press(event) {
    if (event.altKey || stage.isReplaying || document.querySelector("dialog[open]")) return;
    if (isReading()) return event.key === "Escape" && stopReading();
    const action = actionFor(event);
    if (action || (event.repeat && event.key === "Enter")) event.preventDefault();
    const mayRepeat = event.key in ARROWS || action === commands.undo;
    if (mayRepeat || !event.repeat) action?.();
  }

  addEventListener("keydown", press, { signal: game.closed });
  // Firefox clicks a button when Space comes up, even if its going down was prevented.
  board.element.addEventListener("keyup", (event) => pileOf(event) && event.preventDefault());
}

/**
 * Return a key's name in lower case. On a layout with no Latin letters, a key is known by its
 * place.
 * @param {KeyboardEvent} event
 */
function keyOf({ key, code }) {
  const isForeign = code.startsWith("Key") && /^[^ -~]/.test(key);
  return (isForeign ? code.slice("Key".length) : key).toLowerCase();
}

/**
 * Return the nearest pile in a direction on the screen, or the same pile if there is none.
 * @param {Layout} layout
 * @param {string} from
 * @param {Point} way
 */
function neighbour({ spots, width }, from, way) {
  /**
   * Return the point that distances to a pile are measured from. The waste's is at its top card.
   * @param {string} id
   */
  const anchor = (id) => {
    const { x, y, width: across, height } = spots[id].box;
    return { x: x + across / 2, y: id === "w" ? y + height - width * CARD_ASPECT : y };
  };
  let best = { id: from, cost: Infinity };
  for (const id of Object.keys(spots)) {
    const { x, y } = offsetFrom(anchor(id), anchor(from));
    const along = x * way.x + y * way.y;
    const aside = Math.abs(x * way.y + y * way.x);
    const cost = along + 4 * aside;
    if (along > (way.x ? width : width * CARD_ASPECT) / 2 && cost < best.cost) best = { id, cost };
  }
  return best.id;
}
