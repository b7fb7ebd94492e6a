/**
 * The article beneath the table. It comes with the page, and when the player goes to another game
 * with no new page, that game's is fetched.
 */

import { byId, h } from "../lib/dom.js";
import { language, t } from "../lib/language.js";
import { pause } from "../lib/patience.js";
import { catalogue } from "../rules/catalogue.js";
import { follow } from "./navigation.js";
import { fetchPage, mendLinks, takeAddresses, takePage } from "./pages.js";
import { scrollToPlace } from "./reading-place.js";
import { button } from "./widgets.js";

const missing = () => t("The rules did not arrive. Check the connection, and reload the page.");

/** A page that came in another language gets its own article once the first move has had its turn. */
const HEAD_START_MS = 2000;

/** @param {string} type */
const once = (type) => new Promise((resolve) => addEventListener(type, resolve, { once: true }));

/** What had the focus at the table. @type {HTMLElement | null} */
let leftAt = null;
let wanted = "";
/** Settles once the article is the wanted one. */
let arrival = Promise.resolve();

/**
 * Show a page's article, and return the promise of its arrival. One that came in another language
 * stays until its translation is there.
 * @param {string} name A game's, or `home`.
 */
export function showArticle(name) {
  document.title = catalogue.titles[name];
  if (name === wanted) return arrival;
  wanted = name;
  const { dataset, lang } = byId("article");
  const isSamePage = dataset.page === name;
  if (isSamePage) dress(name);
  if (isSamePage && lang === language.code) return arrival;
  if (!isSamePage) {
    byId("article").replaceChildren();
    dataset.page = "";
  }
  const isLater = isSamePage && !isReading();
  const due = isLater
    ? Promise.race([pause(HEAD_START_MS), once("scroll"), once("reading")])
    : null;
  arrival = Promise.resolve(due).then(() => replaceArticle(name, isSamePage));
  return arrival;
}

/** @param {string} name @param {boolean} isSamePage Only its language is to change. */
async function replaceArticle(name, isSamePage) {
  const page = await fetchPage(name, language.code).catch(() => null);
  if (name !== wanted) return;
  if (page) {
    const place = scrollY;
    takePage(page);
    if (!isSamePage) takeAddresses(page);
    dress(name);
    if (isSamePage && place) scrollToPlace(place);
  } else if (!isSamePage) {
    wanted = "";
    byId("article").replaceChildren(h("p", {}, missing()), wayBack());
  }
}

/** @param {string} name */
function dress(name) {
  mendLinks();
  for (const link of document.querySelectorAll(
    "a[data-page]:not([data-page=how-to-win], [hreflang])",
  )) {
    /** @type {HTMLElement} */ (link).onclick = follow;
  }
  if (name !== "home") byId("article").prepend(wayBack());
}

const wayBack = () => button(t("Back to the table"), stopReading, "primary way-back");

export async function startReading() {
  const { activeElement } = document;
  if (activeElement instanceof HTMLElement && byId("screen").contains(activeElement))
    leftAt = activeElement;
  dispatchEvent(new Event("reading"));
  await arrival;
  byId("article").focus({ preventScroll: true });
  byId("article").scrollIntoView();
  closeOnBack();
}

/** An Android phone's Back button then returns to the table, as it closes a dialog. */
function closeOnBack() {
  const watcher = "CloseWatcher" in window && new /** @type {any} */ (window).CloseWatcher();
  if (!watcher) return;
  const reading = new AbortController();
  watcher.onclose = stopReading;
  reading.signal.onabort = () => watcher.destroy();
  addEventListener("scroll", () => isReading() || reading.abort(), { signal: reading.signal });
}

export function stopReading() {
  scrollTo(0, 0);
  (leftAt?.isConnected ? leftAt : byId("screen")).focus({ preventScroll: true });
}

/** While it is, keys scroll the page and play no card. */
export const isReading = () => scrollY > innerHeight / 2;

/** A link that a player can see from the table. */
export function articleLink() {
  /** @param {Event} event */
  const onclick = (event) => {
    event.preventDefault();
    startReading();
  };
  return h("a", { href: "#article", onclick }, t("Rules and tips"));
}
