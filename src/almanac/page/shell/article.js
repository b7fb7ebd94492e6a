/**
 * The article beneath the table. It comes with the page, and when the player goes to another game
 * with no new page, that game's is fetched.
 */

import { byId, h } from "../lib/dom.js";
import { language, t } from "../lib/language.js";
import { pause } from "../lib/timers.js";
import { catalogue } from "../rules/catalogue.js";
import { followLink } from "./navigation.js";
import { adoptCanonicalLinks, adoptPage, fetchPage, updatePageLinks } from "./pages.js";
import { scrollToPlace } from "./reading-place.js";
import { button } from "./widgets.js";

/** Return the message that stands in for an article that did not arrive. */
const missingWords = () =>
  t("The rules did not arrive. Check the connection, and reload the page.");

/** Fetches for the article wait this long, so that the first move has the connection. */
const HEAD_START_MS = 2000;

/**
 * Return a promise of the window's next event of this type.
 * @param {string} type
 */
const nextEvent = (type) =>
  new Promise((resolve) => addEventListener(type, resolve, { once: true }));

/**
 * What had the focus at the table.
 * @type {HTMLElement | null}
 */
let focusAtTable = null;
/** The name of the article that is shown, or is on its way. */
let wanted = "";
/** Settles once the article is the wanted one. */
let arrival = Promise.resolve();

/**
 * Show a page's title and article, and return a promise that resolves when the article is there. An
 * article that came in another language stays until its translation has arrived.
 * @param {string} name A game's, or `home`.
 */
export function showArticle(name) {
  document.title = catalogue.titles[name];
  if (name === wanted) return arrival;
  wanted = name;
  const { dataset, lang } = byId("article");
  const isSamePage = dataset.page === name;
  if (isSamePage) prepareArticle(name);
  if (isSamePage && lang === language.code) return arrival;
  if (!isSamePage) {
    byId("article").replaceChildren();
    dataset.page = "";
  }
  arrival = Promise.resolve(isSamePage && untilArticleIsDue()).then(() =>
    replaceArticle(name, isSamePage),
  );
  return arrival;
}

/** Wait until the player turns to the article, or the first move has had its head start. */
export async function untilArticleIsDue() {
  if (isReading()) return;
  await Promise.race([pause(HEAD_START_MS), nextEvent("scroll"), nextEvent("reading")]);
}

/**
 * Fetch a page's article in the player's language, and show it if it is still wanted. If the fetch
 * fails and no article is left, say that the rules did not arrive.
 * @param {string} name
 * @param {boolean} isSamePage Only its language is to change.
 */
async function replaceArticle(name, isSamePage) {
  const page = await fetchPage(name, language.code).catch(() => null);
  if (name !== wanted) return;
  if (page) {
    const place = scrollY;
    adoptPage(page);
    if (!isSamePage) adoptCanonicalLinks(page);
    prepareArticle(name);
    if (isSamePage && place) scrollToPlace(place);
  } else if (!isSamePage) {
    wanted = "";
    byId("article").replaceChildren(h("p", {}, missingWords()), backToTableButton());
  }
}

/**
 * Make the article's links to games open with no page load, and give a game's article its button
 * back to the table.
 * @param {string} name
 */
function prepareArticle(name) {
  updatePageLinks();
  const linksToGames = "a[data-page]:not([data-page=how-to-win], [hreflang])";
  for (const link of document.querySelectorAll(linksToGames)) {
    /** @type {HTMLElement} */ (link).onclick = followLink;
  }
  if (name !== "home") byId("article").prepend(backToTableButton());
}

/** Return the button that scrolls from the article back to the table. */
const backToTableButton = () => button(t("Back to the table"), stopReading, "primary way-back");

/** Scroll to the article once it is there, and give it the focus. */
export async function startReading() {
  const { activeElement } = document;
  if (activeElement instanceof HTMLElement && byId("screen").contains(activeElement))
    focusAtTable = activeElement;
  dispatchEvent(new Event("reading"));
  await arrival;
  byId("article").focus({ preventScroll: true });
  byId("article").scrollIntoView();
  closeOnBack();
}

/** Make an Android phone's Back button return from the article to the table. */
function closeOnBack() {
  const watcher = "CloseWatcher" in window && new /** @type {any} */ (window).CloseWatcher();
  if (!watcher) return;
  const reading = new AbortController();
  watcher.onclose = stopReading;
  reading.signal.onabort = () => watcher.destroy();
  addEventListener("scroll", () => isReading() || reading.abort(), { signal: reading.signal });
}

/** Scroll back to the table, and return the focus to where it was. */
export function stopReading() {
  scrollTo(0, 0);
  (focusAtTable?.isConnected ? focusAtTable : byId("screen")).focus({ preventScroll: true });
}

/** Return whether the page is scrolled to the article, where keys scroll and play no card. */
export const isReading = () => scrollY > innerHeight / 2;

/** Return the "Rules and tips" link, which leads from the table to the article. */
export function articleLink() {
  /** @param {Event} event */
  const onclick = (event) => {
    event.preventDefault();
    startReading();
  };
  return h("a", { href: "#article", onclick }, t("Rules and tips"));
}
