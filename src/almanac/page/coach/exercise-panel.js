/** The panel beneath the table of a lesson or a practice position. */

/** @import {Child} from "../lib/dom.js" */
/** @import {Stage} from "../stage/stage.js" */

import { icon } from "../art/sprites.js";
import { fill, h } from "../lib/dom.js";
import { ignoreEarlyTaps } from "../shell/strays.js";
import { buttonRow } from "../shell/widgets.js";

/**
 * Whether a message sets the task, or says that the player is right or wrong.
 * @typedef {"task" | "right" | "wrong"} Mood
 */

/** An exercise's title, its present message and its buttons. */
export class ExercisePanel {
  #message = h("p", { role: "status", tabindex: 0 });
  #buttons = buttonRow();
  #element;

  /**
   * Make the panel, and put it beneath the table.
   * @param {Stage} stage
   * @param {string} title
   */
  constructor(stage, title) {
    const children = [h("h2", {}, title), this.#message, this.#buttons];
    this.#element = h("section", { class: "exercise", "aria-label": title }, ...children);
    stage.setInTray(this.#element, true);
  }

  /**
   * Replace the message and the buttons. A button that had the focus keeps it, or if that button
   * has gone, the message takes it.
   * @param {Mood} mood
   * @param {string | HTMLElement} message
   * @param {Child[]} buttons
   */
  show(mood, message, ...buttons) {
    const focused = document.activeElement;
    const hadFocus = this.#buttons.contains(focused);
    const labelsBefore = this.#buttons.textContent;
    this.#element.dataset.mood = mood;
    if (message !== this.#message.textContent)
      fill(this.#message, mood === "right" && icon("check"), message);
    fill(this.#buttons, ...buttons);
    if (this.#buttons.textContent !== labelsBefore) ignoreEarlyTaps(this.#buttons);
    if (!hadFocus) return;
    if (focused instanceof HTMLElement && focused.isConnected) focused.focus();
    else this.#message.focus();
  }
}
