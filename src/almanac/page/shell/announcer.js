/** Words for screen readers alone. */

import { byId, h } from "../lib/dom.js";

const MOST_KEPT = 4;

/**
 * Have a screen reader speak a text. Each text is a new node in a log, so that the same words twice
 * are spoken twice.
 * @param {string} text
 */
export function announce(text) {
  const log = byId("announcer");
  log.append(h("p", {}, text));
  while (log.childElementCount > MOST_KEPT) log.firstElementChild?.remove();
}
