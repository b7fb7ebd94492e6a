/** The line of words beside the table: a message, or else how the game stands. */

/** @import {Child} from "../lib/dom.js" */

import { fill, h } from "../lib/dom.js";
import { Signal } from "../lib/signal.js";
import { justAppeared } from "../shell/strays.js";

const MENTION_MS = 4000;

export class Strip {
  /** Sent when the message is replaced or cleared. @type {Signal} */
  changed = new Signal();
  #message = h("p", { class: "message", role: "status" });
  #actions = h("div", { class: "actions" });
  /** Shown when there is no message. */
  standing = h("div", { class: "standing" });
  element = h("div", { class: "strip" }, this.#message, this.#actions, this.standing);

  /** @param {Child[] | string} words @param {Child[]} buttons */
  say(words, ...buttons) {
    fill(this.#message, ...(typeof words === "string" ? [words] : words));
    fill(this.#actions, ...buttons);
    justAppeared(this.#actions);
    this.changed.send();
  }

  /** Gives whether there was a button to take the focus. */
  focusAction() {
    const button = this.#actions.querySelector("button");
    button?.focus();
    return Boolean(button);
  }

  get isQuiet() {
    return !this.#message.textContent;
  }

  /** Say something in passing, unless that would displace another message. @param {string} words */
  mention(words) {
    if (!this.isQuiet) return;
    this.say(words);
    setTimeout(() => this.#message.textContent === words && this.clear(), MENTION_MS);
  }

  clear() {
    this.say([]);
  }
}
