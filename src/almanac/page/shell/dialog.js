/** One modal dialog at a time: a sheet on a phone, a card on a larger screen. */

/** @import {Child} from "../lib/dom.js" */

import { isAsking } from "../engine/questions.js";
import { fill, h } from "../lib/dom.js";
import { t } from "../lib/language.js";
import { sentence } from "../lib/words.js";
import { waiting } from "./waiting.js";
import { iconButton } from "./widgets.js";

let open = new AbortController();

/** A signal that aborts when the dialog that is now open closes. */
export const untilClosed = () => open.signal;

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

/** The open dialog is about something that lasts only so long. @param {AbortSignal} gone */
export function closeWith(gone) {
  const dialog = document.querySelector("dialog");
  gone.addEventListener("abort", () => dialog?.open && closeDialog(), { signal: open.signal });
}

/** An action that closes the dialog first. @param {() => unknown} action */
export const closing = (action) => () => {
  closeDialog();
  action();
};

/** A wait shorter than this is not worth a word. */
const NOTICED_MS = 300;

/** A line that says how something went. */
export class Outcome {
  element = h("p", { class: "outcome", role: "status" });

  /**
   * Do something, and show what it answers, or why it failed.
   * @param {() => Promise<string | undefined>} work
   */
  async of(work) {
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

  /** @param {Child} text @param {boolean} failed */
  #show(text, failed) {
    fill(this.element, text);
    this.element.classList.toggle("failed", failed);
    this.element.scrollIntoView({ block: "nearest" });
  }
}
