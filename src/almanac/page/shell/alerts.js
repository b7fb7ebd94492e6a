/** Banners for what the player must know, whatever is on screen. */

import { byId, h } from "../lib/dom.js";
import { t } from "../lib/language.js";
import { ignoreEarlyTaps } from "./strays.js";
import { button } from "./widgets.js";

/**
 * The latest banner on each topic.
 * @type {Map<string, HTMLElement>}
 */
const shown = new Map();

/**
 * Show a banner, in place of any other on the same topic.
 * @param {string} topic
 * @param {string} text
 * @param {HTMLElement[]} buttons
 */
export function showAlert(topic, text, ...buttons) {
  clearAlert(topic);
  const dismiss = button(t("Dismiss"), () => clearAlert(topic), "small");
  const banner = h("div", { class: "alert" }, h("p", {}, text), ...buttons, dismiss);
  shown.set(topic, byId("alerts").appendChild(banner));
  ignoreEarlyTaps(banner);
}

/**
 * Remove the banner on a topic, if there is one.
 * @param {string} topic
 */
export function clearAlert(topic) {
  shown.get(topic)?.remove();
}
