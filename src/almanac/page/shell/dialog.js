/** One modal dialog at a time: a sheet on a phone, a card on a larger screen. */

/** @import {Child} from "../lib/dom.js" */

import { isAsking } from "../engine/questions.js";
import { fill, h } from "../lib/dom.js";
import { t } from "../lib/language.js";
import { sentence } from "../lib/words.js";
import { waiting } from "./waiting.js";
import { iconButton } from "./widgets.js";

let open = new AbortController();

/** Return a signal that aborts when the dialog that is now open closes. */
export const untilClosed = () => open.signal;

/**
 * Open a modal dialog in place of any other, and return a signal that aborts when it closes.
 * @param {string} title
 * @param {Child[]} content
 */
export function openDialog(title, ...content) {
  closeDialog();
  const dialog = h(
    "dialog",
    { "aria-labelledby": "dialog-title" },
    h(
      "header",
      {},
      h("h2", { id: "dialog-title" }, title),
      iconButton("close", t("Close"), closeDialog),
    ),
    h("div", { class: "dialog-body", tabindex: 0, autofocus: true }, ...content),
  );
  const own = new AbortController();
  open = own;
  dialog.addEventListener("close", () => {
    dialog.remove();
    own.abort();
  });
  closeOnTapOutside(dialog);
  document.body.appendChild(dialog).showModal();
  return open.signal;
}

/**
 * Make a tap on the backdrop close a dialog. A selection that is dragged past its edge does not,
 * and nor does any tap while a text area in it has text.
 * @param {HTMLElement} dialog
 */
function closeOnTapOutside(dialog) {
  let beganOutside = false;
  let isTypedIn = false;
  dialog.addEventListener("pointerdown", ({ target }) => {
    beganOutside = target === dialog;
    isTypedIn = [...dialog.querySelectorAll("textarea")].some((field) => field.value);
  });
  dialog.addEventListener("click", ({ target }) => {
    if (target === dialog && beganOutside && !isTypedIn) closeDialog();
  });
}

/** Close and remove the open dialog, if there is one. */
export function closeDialog() {
  const dialog = document.querySelector("dialog");
  dialog?.close();
  dialog?.remove();
}

/**
 * Close the dialog that is now open when a signal aborts.
 * @param {AbortSignal} gone
 */
export function closeDialogOn(gone) {
  const dialog = document.querySelector("dialog");
  gone.addEventListener("abort", () => dialog?.open && closeDialog(), { signal: open.signal });
}

/**
 * Return a function that closes the dialog, and then runs an action.
 * @param {() => unknown} action
 */
export const closing = (action) => () => {
  closeDialog();
  action();
};

/** A task that ends sooner than this shows no waiting message. */
const NOTICED_MS = 300;

/** A line in a dialog that shows the progress, the result or the error of a task. */
export class StatusLine {
  element = h("p", { class: "outcome", role: "status" });

  /**
   * Run a task, and show the text that it returns or the error that it throws. A slow task shows
   * a waiting message meanwhile.
   * @param {() => Promise<string | void>} work
   */
  async run(work) {
    const words = t("One moment…");
    const sayWaiting = () => this.#show(isAsking() ? waiting(words) : words, false);
    const timer = setTimeout(sayWaiting, NOTICED_MS);
    try {
      this.#show((await work()) ?? "", false);
    } catch (error) {
      this.#show(sentence(/** @type {Error} */ (error).message), true);
    }
    clearTimeout(timer);
  }

  /**
   * @param {Child} text
   * @param {boolean} failed
   */
  #show(text, failed) {
    fill(this.element, text);
    this.element.classList.toggle("failed", failed);
    this.element.scrollIntoView({ block: "nearest" });
  }
}
