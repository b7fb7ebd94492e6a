/** The message that a player sees while the engine is being fetched or started. */

import { connection } from "../engine/connection.js";
import { fill, h, refill } from "../lib/dom.js";
import { locale, t } from "../lib/language.js";

/**
 * How to bring each element's words up to date. It keeps no element alive.
 * @type {WeakMap<Element, () => void>}
 */
const updaters = new WeakMap();

/** Bring every waiting message on the page up to date. */
function updateAll() {
  for (const element of document.querySelectorAll(".waiting")) updaters.get(element)?.();
}

/**
 * Return an element that shows the engine's download, its start or its trouble, and keeps itself up
 * to date.
 * @param {string} working What to say once the engine is at work.
 * @param {Pick<typeof connection, "delay" | "changed">} awaited
 */
export function waiting(working, awaited = connection) {
  const words = h("span");
  const count = h("span", { "aria-hidden": "true" });
  const bar = h("progress", { "aria-label": t("Download") });
  const element = h("span", { class: "waiting" });

  function update() {
    const { loaded = 0, total = 0, trouble } = awaited.delay ?? {};
    const isFetching = !trouble && loaded < total;
    const fetching = isFetching ? t("Fetching the engine.") : t("Starting the engine…");
    const troubled =
      trouble && t("Waiting for the engine: {cause}. Trying again.", { cause: trouble });
    refill(words, awaited.delay ? (troubled ?? fetching) : working);
    count.textContent = t("{loaded} of {total} MB", {
      loaded: megabytes(loaded),
      total: megabytes(total),
    });
    bar.value = loaded / (total || 1);
    if (element.childElementCount !== (isFetching ? 3 : 1)) {
      fill(element, words, isFetching && bar, isFetching && count);
    }
  }

  updaters.set(element, update);
  awaited.changed.listen(updateAll);
  update();
  return element;
}

/**
 * Return a number of bytes as megabytes with one decimal, in the player's language.
 * @param {number} bytes
 */
const megabytes = (bytes) =>
  (bytes / 1e6).toLocaleString(locale(), { minimumFractionDigits: 1, maximumFractionDigits: 1 });
