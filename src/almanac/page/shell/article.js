/**
 * The article beneath the table. It comes with the page, and when the player goes to another game
 * with no new page, that game's is fetched.
 */

import { byId, h } from "../lib/dom.js";
import { fetchText } from "../lib/fetching.js";
import { catalogue } from "../rules/catalogue.js";
import { addressOfPage, follow } from "./navigation.js";
import { button } from "./widgets.js";

const MISSING = "The rules did not arrive. Check the connection, and reload the page.";

/** What had the focus at the table. @type {HTMLElement | null} */
let leftAt = null;
let wanted = "";
/** Settles once the article is the wanted one. */
let arrival = Promise.resolve();

/** @param {string} name A game's, or `home`. */
export function showArticle(name) {
  document.title = catalogue.titles[name];
  if (name === wanted) return;
  wanted = name;
  if (byId("article").dataset.page === name) return dress(name);
  byId("article").replaceChildren();
  byId("article").dataset.page = "";
  arrival = fetchText(addressOfPage(name)).then(
    (text) => void (name === wanted && take(new DOMParser().parseFromString(text, "text/html"))),
    () => {
      if (name !== wanted) return;
      wanted = "";
      byId("article").replaceChildren(h("p", {}, MISSING), wayBack());
    },
  );
}

/** @param {Document} page */
function take(page) {
  const article = page.getElementById("article");
  if (article) byId("article").replaceWith(article);
  for (const old of document.querySelectorAll("head [data-own]")) old.remove();
  document.head.append(...page.querySelectorAll("head [data-own]"));
  dress(wanted);
}

/** @param {string} name */
function dress(name) {
  mendLinks();
  for (const link of document.querySelectorAll("a[data-page]:not([data-page=how-to-win])")) {
    /** @type {HTMLElement} */ (link).onclick = follow;
  }
  if (name !== "home") byId("article").prepend(wayBack());
}

/** They are written relative to their page, and this host may need each to name its file. */
export function mendLinks() {
  for (const link of document.querySelectorAll("a[data-page]")) {
    link.setAttribute("href", addressOfPage(link.getAttribute("data-page") ?? ""));
  }
}

const wayBack = () => button("Back to the table", stopReading, "primary way-back");

export async function startReading() {
  const { activeElement } = document;
  if (activeElement instanceof HTMLElement && byId("screen").contains(activeElement))
    leftAt = activeElement;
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
  return h("a", { href: "#article", onclick }, "Rules and tips");
}
