/** What if: the player moves the cards of a reviewed game, and sees what each table is worth. */

/** @import {Child} from "../lib/dom.js" */
/** @import {Trial} from "../play/trial.js" */
/** @import {Stage} from "../stage/stage.js" */
/** @import {ReviewedTurn} from "./turns.js" */

import { h, refill } from "../lib/dom.js";
import { t } from "../lib/language.js";
import { Signal } from "../lib/signal.js";
import { paragraph } from "../lib/words.js";
import { announce } from "../shell/announcer.js";
import { toolButton } from "../shell/widgets.js";
import { mayMove } from "../table/motion.js";
import { Chances } from "./chances.js";
import { stopArrowKeys } from "./replay.js";

/**
 * A copy of the game on a stage of its own, with the buttons that play on it.
 * @typedef {{stage: Stage, trial: Trial, buttons: Child[]}} TrialTable
 */

/**
 * What the panel tells the player to see or to do, in place of its usual words.
 * @typedef {object} Prompt
 * @property {string} words
 * @property {string} [title]
 * @property {HTMLElement} [action]
 * @property {() => boolean} applies Return whether it is still true of the table.
 * @property {(draw: () => void) => void} [beforeNewCard] Called in place of a draw, while it
 *   applies.
 */

const SLOWEST_MOVE_MS = 650;
const FASTEST_MOVE_MS = 200;
/** A line is played faster if that keeps it within this time. */
const LONGEST_LINE_MS = 10_000;

/** The panel that lies over the review while the player tries other moves on a copy of the game. */
export class WhatIf {
  /**
   * Sent when the panel opens or closes, with whether it is now open.
   * @type {Signal<boolean>}
   */
  toggled = new Signal();
  #title = h("h2", { id: "what-if-title" });
  #words = h("p", { role: "status" });
  /** @type {Prompt | null} */
  #prompt = null;
  /** Stops a line that is being played. */
  #playing = new AbortController();
  /**
   * What had the focus when the panel opened.
   * @type {Element | null}
   */
  #opener = null;
  #chances;

  /**
   * Make the panel, closed. Any move on the table opens it, and so does a refusal or a hint.
   * @param {TrialTable} table
   * @param {ReviewedTurn[]} turns
   */
  constructor({ stage, trial, buttons }, turns) {
    this.stage = stage;
    this.trial = trial;
    this.#chances = new Chances(stage.info, trial, turns);
    const back = toolButton("back", t("Review"), () => this.close(), "button small");
    back.ariaLabel = t("Back to the review");
    const messages = [stage.strip.element, h("div", { class: "remark" }, this.#words)];
    this.element = h(
      "section",
      { class: "replay what-if", "aria-labelledby": "what-if-title", tabindex: -1, hidden: true },
      h("header", {}, this.#title, back),
      this.#chances.element,
      h("div", { class: "said", tabindex: 0, onkeydown: stopArrowKeys }, ...messages),
      h("div", { class: "tools" }, ...buttons),
    );
    trial.moved.listen(({ cause }) => {
      if (cause !== "show") this.open(this.#prompt);
    });
    stage.strip.changed.listen(() => {
      if (!this.isOpen && !stage.strip.isQuiet) this.open();
    });
    stage.player.beforeNewCard = (draw) => {
      const judge = this.#prompt?.applies() && this.#prompt.beforeNewCard;
      return judge ? judge(draw) : draw();
    };
    addEventListener("keydown", (event) => this.#closeOnEscape(event), {
      capture: true,
      signal: trial.closed,
    });
  }

  get isOpen() {
    return !this.element.hidden;
  }

  /**
   * Open the panel if it is closed, and show this prompt and the chances of the table on show.
   * @param {Prompt | null} prompt
   */
  open(prompt = null) {
    this.#prompt = prompt;
    if (!this.isOpen) this.#reveal();
    this.#update();
  }

  /** Close the panel, stop any line that is being played, and give the focus back. */
  close() {
    this.#playing.abort();
    this.#chances.clear();
    this.#prompt = null;
    this.element.hidden = true;
    this.toggled.send(false);
    if (this.#opener instanceof HTMLElement) this.#opener.focus({ preventScroll: true });
  }

  /**
   * Open the panel with a line of moves ready for Redo, and words that stay until the player leaves
   * that line.
   * @param {number} from How many real moves come before the line.
   * @param {string[]} line
   * @param {string} words
   * @param {HTMLElement} [action]
   */
  offerLine(from, line, words, action) {
    const { trial } = this;
    trial.showLine(from, line);
    const { timeline } = trial;
    this.open({ words, action, applies: () => trial.timeline === timeline });
    // The button that asked for it may have gone with its message.
    if (document.activeElement === document.body) this.element.focus({ preventScroll: true });
  }

  /**
   * Redo a move at a time, until so many moves stand or the player presses something. With
   * animation off, jump there.
   * @param {number} end
   */
  playTo(end) {
    const { trial } = this;
    this.#playing.abort();
    if (!mayMove()) return trial.rewind(end);
    const playing = new AbortController();
    const signal = AbortSignal.any([playing.signal, trial.closed]);
    const evenMoveMs = LONGEST_LINE_MS / (end - trial.at);
    const moveMs = Math.max(FASTEST_MOVE_MS, Math.min(SLOWEST_MOVE_MS, evenMoveMs));
    const timer = setInterval(() => {
      if (trial.at < end && trial.canRedo) trial.redo();
      else playing.abort();
    }, moveMs);
    signal.addEventListener("abort", () => clearInterval(timer));
    for (const name of ["pointerdown", "keydown"])
      addEventListener(name, () => playing.abort(), { capture: true, signal });
    this.#playing = playing;
  }

  /**
   * Unhide the panel. It takes the focus from the review, which it covers, unless the focus is on
   * the table.
   */
  #reveal() {
    this.#opener = document.activeElement;
    this.element.hidden = false;
    if (this.stage.felt.contains(this.#opener)) announce(this.#usualWords());
    else this.element.focus({ preventScroll: true });
    this.toggled.send(true);
  }

  /**
   * Close the panel if the key is Esc, and keep that Esc from closing the review too. An Esc that a
   * dialog, a spread or the cards in hand need is left to them.
   * @param {KeyboardEvent} event
   */
  #closeOnEscape(event) {
    if (event.key !== "Escape" || document.querySelector("dialog[open]")) return;
    const { board, tray } = this.stage;
    const isForTable = tray.childElementCount > 0 || board.element.querySelector(".held");
    if (isForTable) return event.preventDefault();
    if (!this.isOpen) return;
    event.stopPropagation();
    this.close();
  }

  /**
   * Show the prompt if it still applies, or else the usual words, and ask for the table's chances.
   */
  #update() {
    const prompt = this.#prompt?.applies() ? this.#prompt : null;
    refill(this.#title, prompt?.title ?? t("What if"));
    refill(this.#words, prompt?.words ?? this.#usualWords());
    if (this.#words.nextSibling !== (prompt?.action ?? null)) {
      this.#words.nextSibling?.remove();
      if (prompt?.action) this.#words.after(prompt.action);
    }
    this.#chances.update();
  }

  /** Return what the panel says when there is no prompt. */
  #usualWords() {
    return paragraph(
      t("Move the cards as you like. Your own game stays as it is."),
      this.trial.hasRandomCards && t("The cards that you never turned up come in a random order."),
    );
  }
}
