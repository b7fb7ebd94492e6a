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
import { keepArrows } from "./replay.js";

/** @typedef {{stage: Stage, trial: Trial, buttons: Child[]}} TrialTable The buttons are those that play on it. */

/**
 * What the player was brought here to see or to do.
 * @typedef {object} Purpose
 * @property {string} words
 * @property {string} [title]
 * @property {HTMLElement} [action]
 * @property {() => boolean} holds Whether it is still true of the table.
 * @property {(draw: () => void) => void} [beforeNewCard]
 */

const [SLOWEST_PACE_MS, FASTEST_PACE_MS, LONGEST_SHOWING_MS] = [650, 200, 10_000];

export class WhatIf {
  /** Sent with whether it is now open. @type {Signal<boolean>} */
  toggled = new Signal();
  #title = h("h2", { id: "what-if-title" });
  #words = h("p", { role: "status" });
  #note = h("div", { class: "remark" }, this.#words);
  /** @type {Purpose | null} */
  #purpose = null;
  /** Aborts when a line that is being played must stop. */
  #playing = new AbortController();
  /** What had the focus when it opened. @type {Element | null} */
  #opener = null;
  #chances;

  /** Any move on the table opens it, and so does a refusal or a hint. @param {TrialTable} table @param {ReviewedTurn[]} turns */
  constructor({ stage, trial, buttons }, turns) {
    this.stage = stage;
    this.trial = trial;
    this.#chances = new Chances(trial, turns);
    const back = toolButton("back", t("Review"), () => this.close(), "button small");
    back.ariaLabel = t("Back to the review");
    this.element = h(
      "section",
      { class: "replay what-if", "aria-labelledby": "what-if-title", tabindex: -1, hidden: true },
      h("header", {}, this.#title, back),
      this.#chances.element,
      h(
        "div",
        { class: "said", tabindex: 0, onkeydown: keepArrows },
        stage.strip.element,
        this.#note,
      ),
      h("div", { class: "tools" }, ...buttons),
    );
    trial.moved.listen(({ cause }) => cause === "show" || this.open(this.#purpose));
    stage.strip.changed.listen(() => this.isOpen || stage.strip.isQuiet || this.open());
    stage.player.beforeNewCard = (draw) => {
      const judge = this.#purpose?.holds() && this.#purpose.beforeNewCard;
      return judge ? judge(draw) : draw();
    };
    addEventListener("keydown", (event) => this.#escape(event), {
      capture: true,
      signal: trial.closed,
    });
  }

  get isOpen() {
    return !this.element.hidden;
  }

  /** Open it at the table on show. @param {Purpose | null} purpose */
  open(purpose = null) {
    this.#purpose = purpose;
    if (!this.isOpen) this.#reveal();
    this.#update();
  }

  close() {
    this.#playing.abort();
    this.#chances.clear();
    this.#purpose = null;
    this.element.hidden = true;
    this.toggled.send(false);
    if (this.#opener instanceof HTMLElement) this.#opener.focus({ preventScroll: true });
  }

  /**
   * Open it with a line ready for Redo, and words that stand until the player leaves that line.
   * @param {number} from How many real moves come before it.
   * @param {string[]} line
   * @param {string} words
   * @param {HTMLElement} [action]
   */
  offer(from, line, words, action) {
    const { trial } = this;
    trial.showLine(from, line);
    const { timeline } = trial;
    this.open({ words, action, holds: () => trial.timeline === timeline });
    // The button that asked for it may have gone with its message.
    if (document.activeElement === document.body) this.element.focus({ preventScroll: true });
  }

  /** Redo, a move at a time, until so many moves stand or the player presses something. @param {number} end */
  playTo(end) {
    const { trial } = this;
    this.#playing.abort();
    if (!mayMove()) return trial.rewind(end);
    const playing = new AbortController();
    const signal = AbortSignal.any([playing.signal, trial.closed]);
    const share = LONGEST_SHOWING_MS / (end - trial.at);
    const step = () => (trial.at < end && trial.canRedo ? trial.redo() : playing.abort());
    const timer = setInterval(step, Math.max(FASTEST_PACE_MS, Math.min(SLOWEST_PACE_MS, share)));
    signal.addEventListener("abort", () => clearInterval(timer));
    for (const name of ["pointerdown", "keydown"])
      addEventListener(name, () => playing.abort(), { capture: true, signal });
    this.#playing = playing;
  }

  /** The review's panel is hidden meanwhile, so the focus must leave it. */
  #reveal() {
    this.#opener = document.activeElement;
    this.element.hidden = false;
    if (this.stage.felt.contains(this.#opener)) announce(this.#usualWords());
    else this.element.focus({ preventScroll: true });
    this.toggled.send(true);
  }

  /** Esc puts down cards or closes a spread, or else closes this. It is then used up, and leaves the review open. @param {KeyboardEvent} event */
  #escape(event) {
    if (event.key !== "Escape" || document.querySelector("dialog[open]")) return;
    const { board, tray } = this.stage;
    const isForTable = tray.childElementCount > 0 || board.element.querySelector(".held");
    if (isForTable) return event.preventDefault();
    if (!this.isOpen) return;
    event.stopPropagation();
    this.close();
  }

  #update() {
    const purpose = this.#purpose?.holds() ? this.#purpose : null;
    refill(this.#title, purpose?.title ?? t("What if"));
    refill(this.#words, purpose?.words ?? this.#usualWords());
    if (this.#words.nextSibling !== (purpose?.action ?? null)) {
      this.#words.nextSibling?.remove();
      if (purpose?.action) this.#words.after(purpose.action);
    }
    this.#chances.update();
  }

  #usualWords() {
    return paragraph(
      t("Move the cards as you like. Your own game stays as it is."),
      this.trial.hasRandomCards && t("The cards that you never turned up come in a random order."),
    );
  }
}
