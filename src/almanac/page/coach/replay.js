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
 * Open a panel, and fill it once its contents have been worked out.
 * @param {Stage} stage
 * @param {string} title
 * @param {string} meanwhile
 * @param {(ended: AbortSignal) => Promise<Child[]>} build
 * @param {Connection} [awaited] What `build` asks, if that is not Python.
 */
export function openReplay(stage, title, meanwhile, build, awaited) {
  const body = h(
    "div",
    { class: "replay-body" },
    caption(meanwhile && waiting(meanwhile, awaited)),
  );
  const close = iconButton("close", t("Back to the game"), () => stage.endReplay());
  const attributes = { class: "replay", "aria-label": title, tabindex: -1 };
  const panel = h("section", attributes, h("h2", {}, title), close, body);
  build(stage.beginReplay(panel)).then(
    (parts) => fill(body, ...parts),
    ({ message }) => fill(body, caption(sentence(message))),
  );
  return panel;
}

/** @param {Child} text */
export const caption = (text = "") => h("p", { class: "caption", role: "status" }, text);

/** Let the arrow keys scroll a panel and work its chart. Elsewhere they move about the table. @param {KeyboardEvent} event */
export function keepArrows(event) {
  if (event.key.startsWith("Arrow")) event.stopPropagation();
}
