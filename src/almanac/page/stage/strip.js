/** The line of words beside the table: a message, or else how the game stands. */

/** @import {Child} from "../lib/dom.js" */

import { fill, h } from "../lib/dom.js";
import { Signal } from "../lib/signal.js";
import { ignoreEarlyTaps } from "../shell/strays.js";

const MENTION_MS = 4000;

/** Shows one message with its buttons, or when there is none, how the game stands. */
export class Strip {
  /**
   * Sent when the message is replaced or cleared.
   * @type {Signal}
   */
  changed = new Signal();
  #message = h("p", { class: "message", role: "status" });
  #actions = h("div", { class: "actions" });
  /** Shown when there is no message. */
  standing = h("div", { class: "standing" });
  element = h("div", { class: "strip" }, this.#message, this.#actions, this.standing);

  /**
   * Show a message and its buttons, in place of any other.
   * @param {Child[] | string} words
   * @param {Child[]} buttons
   */
  say(words, ...buttons) {
    fill(this.#message, ...(typeof words === "string" ? [words] : words));
    fill(this.#actions, ...buttons);
    ignoreEarlyTaps(this.#actions);
    this.changed.send();
  }

  /** Focus the message's first button, and return whether it has one. */
  focusAction() {
    const button = this.#actions.querySelector("button");
    button?.focus();
    return Boolean(button);
  }

  /** Whether no message is shown. */
  get isQuiet() {
    return !this.#message.textContent;
  }

  /**
   * Show a message for a few seconds, unless another is being shown.
   * @param {string} words
   */
  mention(words) {
    if (!this.isQuiet) return;
    this.say(words);
    setTimeout(() => this.#message.textContent === words && this.clear(), MENTION_MS);
  }

  clear() {
    this.say([]);
  }
}
