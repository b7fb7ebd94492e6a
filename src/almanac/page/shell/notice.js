/** The quiet line at the foot of the page: how the download is going, and then that it is done. */

import { byId, fill, h } from "../lib/dom.js";
import { Signal } from "../lib/signal.js";

/** Sent with what is worth a passing word at the table too. @type {Signal<string>} */
export const mentioned = new Signal();

const [bar, count] = [
  h("progress", { "aria-label": "Download" }),
  h("span", { "aria-hidden": "true" }),
];
const words = h("span");

/** @param {{loaded: number, total: number} | null} bytes Null once there is no more to wait for. */
export function showLoading(bytes) {
  const notice = byId("notice");
  notice.classList.toggle("loading", bytes !== null);
  if (!bytes) return fill(notice);
  const [loaded, total] = [bytes.loaded, bytes.total].map((size) => (size / 1e6).toFixed(1));
  const doing = bytes.loaded < bytes.total ? "Fetching the engine" : "Starting the engine";
  if (words.textContent !== doing) words.textContent = doing;
  count.textContent = `${loaded} of ${total} MB`;
  bar.value = bytes.loaded / bytes.total;
  if (!bar.isConnected) fill(notice, words, bar, count);
}

/** @param {string} text */
export function showNotice(text) {
  byId("notice").textContent = text;
}
