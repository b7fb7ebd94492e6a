/** The parts of the game screen that every feature works with. */

/** @import {Game} from "../play/game.js" */
/** @import {GameInfo} from "../types.js" */

import { h } from "../lib/dom.js";
import { Signal } from "../lib/signal.js";
import { Player } from "../play/player.js";
import { ignoreEarlyTaps } from "../shell/strays.js";
import { Board } from "../table/board.js";
import { Scrolling } from "./scrolling.js";
import { Strip } from "./strip.js";

/** A game together with its player, its board, its strip of words and its tray of panels. */
export class Stage {
  strip = new Strip();
  element = h("div", { class: "stage" });
  /**
   * Holds panels between the table and the words. It makes room for itself, and so covers no card.
   */
  tray = h("div", { class: "tray" });
  /**
   * Sent when the player presses Esc at the table.
   * @type {Signal}
   */
  dismissed = new Signal();
  /**
   * Sent when the board goes back to the game.
   * @type {Signal}
   */
  resumed = new Signal();
  /** @type {AbortController | null} */
  #replay = null;

  /**
   * @param {Game} game
   * @param {GameInfo} info
   */
  constructor(game, info) {
    this.game = game;
    this.info = info;
    this.player = new Player(game);
    this.board = new Board(game.setting, game.table);
    this.felt = h("div", { class: "felt" }, this.board.element);
    this.scrolling = new Scrolling(this.felt, game.closed);
    game.moved.listen(() => this.endReplay());
  }

  /** Whether the board is showing a review or a solution, and not the game itself. */
  get isReplaying() {
    return this.#replay !== null;
  }

  /**
   * Give the board over to a replay, with its panel in place of the controls.
   * @param {HTMLElement} panel
   * @returns {AbortSignal} Aborts when the replay ends.
   */
  beginReplay(panel) {
    this.endReplay();
    this.#replay = new AbortController();
    const ended = AbortSignal.any([this.#replay.signal, this.game.closed]);
    ended.addEventListener("abort", () => panel.remove());
    /** @param {KeyboardEvent} event */
    const isForPanel = ({ key, defaultPrevented }) =>
      key === "Escape" && !defaultPrevented && !document.querySelector("dialog[open]");
    addEventListener("keydown", (event) => isForPanel(event) && this.endReplay(), {
      signal: ended,
    });
    this.element.classList.add("replaying");
    this.element.append(panel);
    this.game.pause();
    this.board.point(null);
    panel.focus();
    return ended;
  }

  /** End the replay, if there is one, and show the game again. */
  endReplay() {
    if (!this.#replay) return;
    this.#replay.abort();
    this.#replay = null;
    this.element.classList.remove("replaying");
    this.strip.clear();
    this.board.point(null);
    this.board.show(this.game.table);
    this.game.attend(!document.hidden);
    this.focusTable();
    this.resumed.send();
  }

  /**
   * Put a panel in the tray, or take it out, and fit the table to the room that is left.
   * @param {HTMLElement} part
   * @param {boolean} isShown
   */
  setInTray(part, isShown) {
    if (part.isConnected === isShown) return;
    if (isShown) this.tray.append(part);
    else part.remove();
    if (isShown) ignoreEarlyTaps(part);
    this.board.refit();
  }

  /** Move the keyboard's focus to the pile that last had it. */
  focusTable() {
    const piles = Object.values(this.board.piles);
    piles.find((pile) => pile.tabIndex === 0)?.focus({ preventScroll: true });
  }
}
