/**
 * The article beneath the table. It comes with the page, and when the player goes to another game
 * with no new page, that game's is fetched.
 */

import { byId, h } from "../lib/dom.js";
import { fetchText } from "../lib/fetching.js";
import { language, t } from "../lib/language.js";
import { pause } from "../lib/patience.js";
import { catalogue } from "../rules/catalogue.js";
import { addressOfPage, follow, linkTo } from "./navigation.js";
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

/** @param {string} name A game's, or `home`. */
export function showArticle(name) {
  document.title = catalogue.titles[name];
  if (name === wanted) return;
  wanted = name;
  const { dataset, lang } = byId("article");
  if (dataset.page === name && lang === language.code) return dress(name);
  const isFirst = dataset.page === name;
  byId("article").replaceChildren();
  byId("article").dataset.page = "";
  const due = isFirst
    ? Promise.race([pause(HEAD_START_MS), once("scroll"), once("reading")])
    : Promise.resolve();
  arrival = due
    .then(() => fetchText(addressOfPage(name, language.code)))
    .then(
      (text) => void (name === wanted && take(new DOMParser().parseFromString(text, "text/html"))),
      () => {
        if (name !== wanted) return;
        wanted = "";
        byId("article").replaceChildren(h("p", {}, missing()), wayBack());
      },
    );
}

/** @param {Document} page */
function take(page) {
  const article = page.getElementById("article");
  if (article) byId("article").replaceWith(article);
  document.querySelector(".colophon")?.replaceWith(page.querySelector(".colophon") ?? "");
  for (const old of document.querySelectorAll("head [data-own]")) old.remove();
  document.head.append(...page.querySelectorAll("head [data-own]"));
  dress(wanted);
}

/** @param {string} name */
function dress(name) {
  mendLinks();
  document
    .querySelector(".colophon .licences")
    ?.setAttribute("href", new URL("NOTICE.txt", linkTo({})).href);
  for (const link of document.querySelectorAll("a[data-page]:not([data-page=how-to-win])")) {
    /** @type {HTMLElement} */ (link).onclick = follow;
  }
  if (name !== "home") byId("article").prepend(wayBack());
}

/** They are written relative to their page, and this host may need each to name its file. */
export function mendLinks() {
  for (const link of document.querySelectorAll("a[data-page]")) {
    const name = link.getAttribute("data-page") ?? "";
    const own =
      name === "how-to-win"
        ? (link.closest("[lang]")?.getAttribute("lang") ?? undefined)
        : undefined;
    link.setAttribute("href", addressOfPage(name, own));
  }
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
