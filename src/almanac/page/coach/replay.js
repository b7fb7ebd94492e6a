/** The panel that takes the place of the controls while the board shows other positions. */

/** @import {Connection} from "../engine/connection.js" */
/** @import {Child} from "../lib/dom.js" */
/** @import {Stage} from "../stage/stage.js" */

import { fill, h } from "../lib/dom.js";
import { t } from "../lib/language.js";
import { sentence } from "../lib/words.js";
import { waiting } from "../shell/waiting.js";
import { iconButton } from "../shell/widgets.js";

/**
 * Open a panel in place of the controls, and return it. It shows a waiting message until `build`
 * gives its contents, or the error if `build` fails.
 * @param {Stage} stage
 * @param {string} title
 * @param {string} waitingMessage
 * @param {(ended: AbortSignal) => Promise<Child[]>} build Its signal aborts when the panel closes.
 * @param {Connection} [awaited] What `build` waits for, if that is not Python.
 */
export function openReplayPanel(stage, title, waitingMessage, build, awaited) {
  const placeholder = caption(waitingMessage && waiting(waitingMessage, awaited));
  const body = h("div", { class: "replay-body" }, placeholder);
  const close = iconButton("close", t("Back to the game"), () => stage.endReplay());
  const attributes = { class: "replay", "aria-label": title, tabindex: -1 };
  const panel = h("section", attributes, h("h2", {}, title), close, body);
  build(stage.beginReplay(panel)).then(
    (contents) => fill(body, ...contents),
    ({ message }) => fill(body, caption(sentence(message))),
  );
  return panel;
}

/**
 * Return a paragraph for a panel's caption, whose changes a screen reader speaks.
 * @param {Child} text
 */
export const caption = (text = "") => h("p", { class: "caption", role: "status" }, text);

/**
 * Keep an arrow key's event from reaching the table, so that it scrolls the panel or moves its
 * slider.
 * @param {KeyboardEvent} event
 */
export function stopArrowKeys(event) {
  if (event.key.startsWith("Arrow")) event.stopPropagation();
}
