/** Banners for what the player must know, whatever is on screen. */

/** @import {Trouble} from "../store/storage.js" */

import { byId, h } from "../lib/dom.js";
import { download } from "../lib/files.js";
import { backupText } from "../store/backup.js";
import { troubled, troubles } from "../store/storage.js";
import { button } from "./widgets.js";

/** @type {Record<Trouble, string>} */
const TROUBLES = {
  blocked: "This browser blocks storage, so your games will last only until you close this tab.",
  full: "This browser’s storage is full, so your latest moves are not being saved.",
  damaged: "Some saved data was damaged, and has been set aside. The rest is safe.",
  newer: "Some saved data is from a later version of Almanac, and has been left as it is.",
};

/** @type {Map<string, HTMLElement>} */
const shown = new Map();

/**
 * Show a banner, in place of any other on the same topic.
 * @param {string} topic
 * @param {string} text
 * @param {HTMLElement[]} buttons
 */
export function showAlert(topic, text, ...buttons) {
  clearAlert(topic);
  const dismiss = button("Dismiss", () => clearAlert(topic), "small");
  const banner = h("div", { class: "alert" }, h("p", {}, text), ...buttons, dismiss);
  shown.set(topic, byId("alerts").appendChild(banner));
}

/** @param {string} topic */
export function clearAlert(topic) {
  shown.get(topic)?.remove();
}

export const downloadBackup = () =>
  download("almanac-backup.json", backupText(), "application/json");

export function watchForTrouble() {
  troubles.forEach(showTrouble);
  troubled.listen(showTrouble);
}

/** @param {Trouble} trouble */
function showTrouble(trouble) {
  showAlert(trouble, TROUBLES[trouble], button("Export", downloadBackup, "small"));
}
