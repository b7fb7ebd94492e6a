/** Words for screen readers alone. */

import { byId, h } from "../lib/dom.js";

const KEPT = 4;

/** Each is a new node in a log, so the same words twice are spoken twice. @param {string} text */
export function announce(text) {
  const log = byId("announcer");
  log.append(h("p", {}, text));
  while (log.childElementCount > KEPT) log.firstElementChild?.remove();
}
