/** One modal dialog at a time: a sheet on a phone, a card on a larger screen. */

/** @import {Child} from "../lib/dom.js" */

import { h } from "../lib/dom.js";
import { sentence } from "../lib/words.js";
import { iconButton } from "../shell/widgets.js";

/** Gives a signal that aborts when it closes. @param {string} title @param {Child[]} content */
export function openDialog(title, ...content) {
  closeDialog();
  const dialog = h(
    "dialog",
    { "aria-labelledby": "dialog-title" },
    h(
      "header",
      {},
      h("h2", { id: "dialog-title" }, title),
      iconButton("close", "Close", closeDialog),
    ),
    h("div", { class: "dialog-body", tabindex: 0, autofocus: true }, ...content),
  );
  const open = new AbortController();
  dialog.addEventListener("close", () => {
    dialog.remove();
    open.abort();
  });
  closeOnTapOutside(dialog);
  document.body.appendChild(dialog).showModal();
  return open.signal;
}

/** Not when a selection is dragged past its edge, nor once something is typed. @param {HTMLElement} dialog */
function closeOnTapOutside(dialog) {
  let [beganOutside, isTypedIn] = [false, false];
  dialog.addEventListener("pointerdown", ({ target }) => {
    beganOutside = target === dialog;
    isTypedIn = [...dialog.querySelectorAll("textarea")].some((field) => field.value);
  });
  dialog.addEventListener(
    "click",
    ({ target }) => target === dialog && beganOutside && !isTypedIn && closeDialog(),
  );
}

export function closeDialog() {
  const dialog = document.querySelector("dialog");
  dialog?.close();
  dialog?.remove();
}

/** An action that closes the dialog first. @param {() => unknown} action */
export const closing = (action) => () => {
  closeDialog();
  action();
};

/** A line that says how something went. */
export class Outcome {
  element = h("p", { class: "outcome", role: "status" });

  /**
   * Do something, and show what it answers, or why it failed.
   * @param {() => Promise<string | undefined>} work
   */
  async of(work) {
    try {
      this.#show((await work()) ?? "", false);
    } catch (error) {
      this.#show(sentence(/** @type {Error} */ (error).message), true);
    }
  }

  /** @param {string} text @param {boolean} failed */
  #show(text, failed) {
    this.element.textContent = text;
    this.element.classList.toggle("failed", failed);
    this.element.scrollIntoView({ block: "nearest" });
  }
}
