/** The panel beneath the table of an exercise: its name, what it says now, and its buttons. */

/** @import {Child} from "../lib/dom.js" */
/** @import {Stage} from "../stage/stage.js" */

import { icon } from "../art/sprites.js";
import { fill, h } from "../lib/dom.js";
import { justAppeared } from "../shell/strays.js";
import { buttonRow } from "../shell/widgets.js";

export class ExercisePanel {
  #words = h("p", { role: "status", tabindex: 0 });
  #buttons = buttonRow();
  #element;

  /** @param {Stage} stage @param {string} title */
  constructor(stage, title) {
    const parts = [h("h2", {}, title), this.#words, this.#buttons];
    this.#element = h("section", { class: "exercise", "aria-label": title }, ...parts);
    stage.setInTray(this.#element, true);
  }

  /**
   * The focus stays on its button, or if that has gone, moves to the words.
   * @param {"task" | "right" | "wrong"} mood
   * @param {string | HTMLElement} words
   * @param {Child[]} buttons
   */
  say(mood, words, ...buttons) {
    const [focused, before] = [document.activeElement, this.#buttons.textContent];
    const hadFocus = this.#buttons.contains(focused);
    this.#element.dataset.mood = mood;
    if (words !== this.#words.textContent)
      fill(this.#words, mood === "right" && icon("check"), words);
    fill(this.#buttons, ...buttons);
    if (this.#buttons.textContent !== before) justAppeared(this.#buttons);
    if (hadFocus)
      (focused instanceof HTMLElement && focused.isConnected ? focused : this.#words).focus();
  }
}
